function basket() {
  const key = db.user + ':' + db.storeId;
  return db.carts[key] || (db.carts[key] = {});
}
const basketLines = () => storeOf(db.storeId).menu.filter(d => basket()[d.id] > 0).map(d => ({ ...d, qty: basket()[d.id] }));

function menuPage() {
  const store = storeOf(db.storeId);
  $('#page').innerHTML = `<div class="bar"><h1>Pick a Hearth</h1><button id="basket" onclick="showBasket()">Your basket (${basketLines().reduce((n, l) => n + l.qty, 0)})</button></div>
    <div class="cards" id="stores">${db.stores.map(s => `<div class="card ${s === store ? 'chosen' : ''}"><h3>${esc(s.name)}</h3>
      <p>📍 ${esc(s.address)}</p><p>${esc(s.phone)} · ${esc(s.hours)}</p><button class="soft" onclick="chooseStore(${s.id})">See what's cooking</button></div>`).join('')}</div>
    <h2>On the menu at ${esc(store.name)}</h2>
    <div class="cards" id="menu">${store.menu.map(d => `<div class="card"><h3>${esc(d.name)}</h3><p>${usd(d.price)}</p>
      <button onclick="bump(${d.id}, 1)">Pop in basket</button> ${basket()[d.id] ? `<small>${basket()[d.id]} in basket</small>` : ''}</div>`).join('') || '<p>This kitchen is still writing its menu.</p>'}</div>`;
}
function bump(id, by) {
  basket()[id] = (basket()[id] || 0) + by;
  commit();
  if (!$('#drawer').hidden) showBasket();
}
function showBasket() {
  const lines = basketLines();
  openDrawer('Your basket', `<p>From ${esc(storeOf(db.storeId).name)}</p>` + (lines.length
    ? lines.map(l => `<div class="card"><h3>${esc(l.name)}</h3><p>${l.qty} × ${usd(l.price)} = ${usd(l.qty * l.price)}</p>
        <button class="soft" onclick="bump(${l.id}, -1)">−</button> <button class="soft" onclick="bump(${l.id}, 1)">+</button></div>`).join('') +
      `<h3>Total ${usd(sum(lines))}</h3><button onclick="placeOrder()">Send my order</button>`
    : '<p>Nothing here yet.</p>'));
}
function placeOrder() {
  db.orders.push({ id: db.nextId++, user: db.user, storeId: db.storeId, lines: basketLines(), status: 'Awaiting payment', method: null, settled: false });
  delete db.carts[db.user + ':' + db.storeId];
  commit();
  location.href = 'orders.html';
}

function ordersPage() {
  $('#page').innerHTML = `<h1>My Plates</h1><div class="cards">${db.orders.filter(o => o.user === db.user).reverse().map(o => `<div class="card">
    <h3>Order #${o.id}</h3><p>${esc(storeOf(o.storeId).name)}</p><p>${dishes(o)}</p><p>Total ${usd(sum(o.lines))}</p><p>Status: <b>${o.status}</b></p>
    ${o.method ? `<p>Paid by ${o.method}</p>` : `<button onclick="takePayment(${o.id})">Pay now</button>`}</div>`).join('')}</div>`;
}

function seatsPage() {
  $('#page').innerHTML = `<div class="bar"><h1>Save a Seat</h1><button onclick="bookSeat()">Book my table</button></div>
    <div class="cards">${db.seats.filter(s => s.user === db.user).map(s => `<div class="card"><h3>${esc(storeOf(s.store).name)}</h3>
      <p>${s.date} at ${s.time}</p><p>${esc(s.guest)}, party of ${s.party}</p><b>Confirmed</b></div>`).join('') || '<p>No appointments yet. We would love to have you.</p>'}</div>`;
}
function bookSeat() {
  drawerForm('Book my table', `<label>Store<select name="store">${storeOptions()}</select></label><label>Your name<input name="guest"></label>
    <label>Date<input type="date" name="date"></label><label>Time<input type="time" name="time"></label>
    <label>Guests<input type="number" name="party" min="1" value="2"></label>`, 'Hold it for me', f => {
    if (!f.guest || !f.date || !f.time) return 'We need your name, a date and a time.';
    if (!/^[1-9]\d*$/.test(f.party)) return 'Tell us how many guests are coming (1 or more).';
    if (new Date(f.date + 'T' + f.time) < new Date()) return 'Choose a time that is still to come.';
    db.seats.push({ ...f, user: db.user });
  });
}
