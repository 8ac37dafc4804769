const el = id => document.getElementById(id);
const me = JSON.parse(localStorage.getItem('nuancheng')) || { inside: false, points: 600, bookings: [], joined: [], haul: [] };
const today = new Date().toISOString().slice(0, 10);
const booking = el('booking');
let venue, video, elapsed = 0, ticker = null;

function commit() {
  localStorage.setItem('nuancheng', JSON.stringify(me));
  paint();
}

function memberOnly() {
  if (!me.inside) alert('Log in first, friend, and the floor is yours.');
  return me.inside;
}

function paint() {
  el('signin').hidden = me.inside;
  el('welcome').hidden = !me.inside;
  el('points').textContent = me.points;
  el('bookingList').innerHTML = !me.inside ? '<li>Log in to see your bookings.</li>' : me.bookings.map((b, i) =>
    `<li>${b.venue} · ${b.day} · ${b.slot} <button onclick="cancelBooking(${i})">Let It Go</button></li>`).join('') || '<li>No bookings yet. Your court is waiting.</li>';
  el('activityList').innerHTML = ACTIVITIES.map((a, i) =>
    `<li>${a.title} · ${a.when} ${me.inside && me.joined.includes(i) ? '<b>Registered. See you there!</b>' : `<button onclick="joinCrew(${i})">Count Me In</button>`}</li>`).join('');
  el('haul').innerHTML = (me.inside ? me.haul : []).map(i => `<li>${GIFTS[i].item} · redeemed for ${GIFTS[i].cost} points</li>`).join('') || '<li>Nothing redeemed yet.</li>';
}

function route() {
  const name = el('view-' + location.hash.slice(1)) ? location.hash.slice(1) : 'venues';
  document.querySelectorAll('section').forEach(s => { s.hidden = s.id !== 'view-' + name; });
  document.querySelectorAll('nav a').forEach(a => a.classList.toggle('here', a.hash === '#' + name));
  pause();
}

el('signin').onsubmit = e => {
  e.preventDefault();
  if (e.target.member.value.trim().toLowerCase() !== 'meilin' || e.target.secret.value !== 'warm888') return alert("That name and password don't match.");
  e.target.reset();
  me.inside = true;
  commit();
};
el('signout').onclick = () => { me.inside = false; commit(); };

function showVenue(i) {
  venue = VENUES[i];
  el('venueInfo').innerHTML = `<h3>${venue.name}</h3><p>${venue.about}</p><p>${venue.address} · ¥${venue.price} an hour · open 10:00 to 21:00</p>`;
  booking.hidden = false;
}

booking.onsubmit = e => {
  e.preventDefault();
  if (!memberOnly()) return;
  const day = booking.day.value, slot = booking.hour.value;
  if (!day || !slot) return alert('Pick a day and a time slot first.');
  if (me.bookings.some(b => b.venue === venue.name && b.day === day && b.slot === slot)) return alert('That slot is already booked. Try another!');
  me.bookings.push({ venue: venue.name, day, slot });
  commit();
  booking.hour.value = '';
  location.hash = 'bookings';
};

function cancelBooking(i) {
  if (confirm('Cancel this booking?')) { me.bookings.splice(i, 1); commit(); }
}

function joinCrew(i) {
  if (memberOnly()) { me.joined.push(i); commit(); }
}

function redeem(i) {
  if (!memberOnly() || !confirm(`Redeem ${GIFTS[i].item} for ${GIFTS[i].cost} points?`)) return;
  me.points -= GIFTS[i].cost;
  me.haul.push(i);
  commit();
}

function frame() {
  const c = document.querySelector('canvas').getContext('2d');
  const t = (1 + Math.sin(elapsed * 2.5)) / 2;
  const dip = video.move === 'squat' ? t * 32 : 0, lean = video.move === 'bend' ? t * 60 - 30 : 0, lift = video.move === 'jack' ? t * 70 : 30;
  c.clearRect(0, 0, 520, 240);
  c.strokeStyle = c.fillStyle = '#ffd6ff';
  c.lineWidth = 6;
  c.stroke(new Path2D(`M${260 + lean} ${62 + dip}L260 ${135 + dip}L${242 - dip} 168L${250 - lift / 2} 200M260 ${135 + dip}L${278 + dip} 168L${270 + lift / 2} 200` +
    `M${212 + lean} ${115 + dip - lift}L${260 + lean} ${80 + dip}L${308 + lean} ${115 + dip - lift}`));
  c.beginPath();
  c.arc(260 + lean, 45 + dip, 16, 0, 7);
  c.fill();
  c.font = '16px sans-serif';
  c.fillText(video.cue, 16, 228);
  document.querySelector('progress').value = elapsed / video.length;
  el('clock').textContent = `${Math.floor(elapsed)}s / ${video.length}s`;
}

function pause() {
  clearInterval(ticker);
  ticker = null;
  el('toggle').textContent = 'Play';
}

function play() {
  if (elapsed >= video.length) elapsed = 0;
  el('toggle').textContent = 'Pause';
  ticker = setInterval(() => { elapsed += 0.125; frame(); if (elapsed >= video.length) pause(); }, 125);
}

function watch(i) {
  pause();
  video = VIDEOS[i];
  elapsed = 0;
  el('player').hidden = false;
  el('nowShowing').textContent = video.title;
  frame();
  play();
}

el('toggle').onclick = () => ticker ? pause() : play();
el('venueList').innerHTML = VENUES.map((v, i) => `<li>${v.name} · ¥${v.price} an hour <button onclick="showVenue(${i})">Peek &amp; Book</button></li>`).join('');
el('videoList').innerHTML = VIDEOS.map((v, i) => `<li>${v.title} · ${v.length}s <button onclick="watch(${i})">Roll the Video</button></li>`).join('');
el('giftList').innerHTML = GIFTS.map((g, i) => `<li>${g.item} · ${g.cost} points <button onclick="redeem(${i})">Make It Mine</button></li>`).join('');
booking.hour.innerHTML = '<option value="">Choose a slot</option>' + SLOTS.map(s => `<option>${s}</option>`).join('');
booking.day.min = booking.day.value = today;
window.onhashchange = route;
route();
paint();
