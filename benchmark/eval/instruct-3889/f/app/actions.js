var TABS = { stores: 'Our Kitchens', menu: "What's Cooking", tray: 'My Tray', orders: 'My Feasts', seats: 'Saved Seats', house: 'Back of House', hq: 'Hearth HQ' };
var current;

function say(text) {
  document.getElementById('note').textContent = text;
  return false;
}

function go(name, arg) {
  current = db.user ? name : 'login';
  localStorage.setItem('hearthside', JSON.stringify(db));
  document.getElementById('who').innerHTML = db.user ? `Hello, ${db.user} <button onclick="db.user=null;go('login')">Head out</button>` : '';
  document.getElementById('tabs').innerHTML = db.user
    ? Object.keys(TABS).map(k => `<button class="${k === name ? 'on' : ''}" onclick="go('${k}')">${TABS[k]}</button>`).join('') : '';
  document.getElementById('view').innerHTML = views[current](arg);
  return say('');
}

function signIn(f) {
  if (f.user.value.trim() !== 'robin' || f.pass.value !== 'hearth1') return say("That username and password don't open our door.");
  db.user = 'Robin';
  return go('stores');
}

function changeQty(i, by) {
  var cart = shop().cart;
  cart[i] = (cart[i] || 0) + by;
  if (!cart[i]) delete cart[i];
  go(current);
}

function placeOrder() {
  var lines = trayLines();
  db.orders.push({ no: 101 + db.orders.length, store: db.store, items: lines.map(l => l.qty + ' × ' + l.name).join(', '), total: sum(lines), paid: false });
  shop().cart = {};
  go('pay', db.orders.length - 1);
}

function pay(f, i) {
  db.orders[i].paid = true;
  db.orders[i].method = f.how.value;
  go('orders');
  return say('All paid. The stove is on!');
}

function book(f) {
  var party = Number(f.party.value);
  if (!f.guest.value.trim() || !f.date.value || !f.time.value || party < 1 || party % 1) return say('We need your name, a day, a time and a party size.');
  if (new Date(f.date.value + 'T' + f.time.value) < new Date()) return say('That moment has already passed. Pick a later one.');
  db.bookings.push({ store: +f.store.value, guest: f.guest.value.trim(), date: f.date.value, time: f.time.value, party: party });
  return go('seats');
}

function saveBasics(f) {
  if (!f.store.value.trim() || !f.address.value.trim()) return say('A kitchen needs a name and an address.');
  Object.assign(shop(), { name: f.store.value.trim(), address: f.address.value.trim(), hours: f.hours.value });
  shop().menu.forEach((d, i) => { d.price = Number(f['p' + i].value); });
  return go('house');
}

function hire(f) {
  if (!f.person.value.trim()) return say('Tell us their name first.');
  shop().staff.push({ name: f.person.value.trim(), role: f.job.value });
  return go('house');
}

function settle() {
  paidAt(db.store).forEach(o => { o.settled = true; });
  go('house');
}

function addMerchant(f) {
  db.merchants.push({ name: f.business.value, contact: f.contact.value, phone: f.phone.value });
  go('hq');
  return say('The family just got bigger!');
}

go('stores');
