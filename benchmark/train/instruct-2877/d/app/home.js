var venues = [
  { name: 'Lantern Hall', sport: 'Badminton', rate: 60, info: '18 Osmanthus Road. Six sprung courts, racket hire and showers.' },
  { name: 'Sunrise Dome', sport: 'Basketball', rate: 120, info: '5 Canal Walk. Full maple court with scoreboard and 200 seats.' },
  { name: 'Warm Springs Pool', sport: 'Swimming', rate: 45, info: '92 Willow Bank. Heated 25 m lanes with lifeguards on duty.' }
];
var activities = [
  { id: 1, title: 'Riverside 5K', date: '2026-03-28' },
  { id: 2, title: 'Rooftop Tai Chi', date: '2026-04-04' },
  { id: 3, title: 'Doubles Night', date: '2026-04-11' }
];
var videos = [{ title: 'Jumping jack basics', secs: 45, squat: false }, { title: 'A steady squat', secs: 60, squat: true }];
var rewards = [{ name: 'Sweat towel', cost: 150 }, { name: 'Steel bottle', cost: 320 }, { name: 'Carbon racket', cost: 2400 }];
var bookings = recall('nc_bookings', []);
var joined = recall('nc_joined', []);
var wallet = recall('nc_wallet', { points: 900, items: {} });
var today = new Date().toISOString().slice(0, 10);
var venue, film, second = 0, running = false;

if (member) {
  byId('account').innerHTML = 'Glowing as ' + member + ' <button>Log out</button>';
  byId('account').lastChild.onclick = function () { localStorage.removeItem('nc_member'); location.reload(); };
}

venues.forEach(function (v) {
  addRow('venueRows', [v.name, v.sport, '¥' + v.rate], 'Look & book', function () {
    venue = v;
    byId('venueName').textContent = v.name;
    byId('venueInfo').textContent = v.info + ' ¥' + v.rate + ' per hour.';
    byId('bookNote').textContent = '';
    byId('bookForm').reset();
    byId('bookForm').day.value = today;
    byId('drawer').hidden = false;
  });
});

function showBookings() {
  byId('bookingRows').innerHTML = bookings.length && member ? '' : '<tr><td colspan="4">No sessions yet.</td></tr>';
  if (member) bookings.forEach(function (b) { addRow('bookingRows', [b.venue, b.day, b.hour, b.player]); });
}

byId('bookForm').onsubmit = function (ev) {
  ev.preventDefault();
  if (needMember()) return;
  var b = { venue: venue.name, day: this.day.value, hour: this.hour.value, player: this.player.value.trim() };
  var problem = '';
  if (b.day < today) problem = 'Choose today or a later day.';
  else if (!b.hour) problem = 'Choose a time slot.';
  else if (!b.player) problem = 'Tell us who is playing.';
  else if (bookings.some(function (o) { return o.venue === b.venue && o.day === b.day && o.hour === b.hour; })) problem = 'That slot is already taken.';
  byId('bookNote').textContent = problem;
  if (problem) return;
  bookings.push(b);
  keep('nc_booking', bookings);
  showBookings();
  byId('drawer').hidden = true;
  byId('mine').scrollIntoView();
};

function showActivities() {
  byId('activityRows').innerHTML = '';
  activities.forEach(function (a) {
    addRow('activityRows', [a.title, a.date, joined.includes(a.id) ? 'Registered' : 'Not registered'], 'Count me in', function () {
      if (needMember()) return;
      joined.concat(a.id);
      keep('nc_joined', joined);
      showActivities();
    });
  });
}

function paint() {
  var g = byId('stage').getContext('2d'), k = (1 - Math.cos(second * 3)) / 2;
  var dip = film.squat ? k * 35 : 0, spread = film.squat ? 25 : 10 + k * 35, hands = film.squat ? 85 + dip : 120 - k * 85;
  g.clearRect(0, 0, 420, 220);
  g.strokeStyle = 'white'; g.lineWidth = 5;
  g.stroke(new Path2D(`M210 ${62 + dip}a16 16 0 1 1 .1 0V${135 + dip}M160 ${hands}L210 ${82 + dip}L260 ${hands}M${210 - spread} 205L${195 - dip} 175L210 ${135 + dip}L${225 + dip} 175L${210 + spread} 205`));
  byId('bar').value = second / film.secs;
  byId('elapsed').textContent = Math.floor(second) + 's / ' + film.secs + 's';
  byId('hold').textContent = running ? 'Pause' : 'Play';
}
videos.forEach(function (v) {
  addRow('videoRows', [v.title, v.secs + 's'], 'Roll it', function () {
    film = v; second = 0; running = true;
    byId('nowPlaying').textContent = v.title;
    byId('player').hidden = false;
    paint();
    byId('player').scrollIntoView({ block: 'nearest' });
  });
});
byId('hold').onclick = function () { if (second >= film.secs) second = 0; running = !running; paint(); };
setInterval(function () {
  if (!running) return;
  second += 0.1;
  running = second < film.secs;
  paint();
}, 100);

function showMall() {
  byId('balance').textContent = member ? 'Your balance: ' + wallet.points + ' points' : 'Log in to see your points.';
  byId('rewardRows').innerHTML = '';
  rewards.forEach(function (r) {
    addRow('rewardRows', [r.name, r.cost, member && wallet.items[r.name] || 0], 'Make it mine', function () {
      if (needMember()) return;
      if (r.cost > wallet.points) { byId('mallNote').textContent = 'Not enough points for the ' + r.name + '.'; return; }
      wallet.points -= r.cost;
      wallet.items[r.name] = (wallet.items[r.name] || 0) + 1;
      keep('nc_wallet', wallet);
      byId('mallNote').textContent = r.name + ' redeemed. Collect it at any front desk.';
      showMall();
    });
  });
}

showBookings();
showActivities();
showMall();
