function esc(s) { return String(s).replace(/[&<>"]/g, c => '&#' + c.charCodeAt(0) + ';'); }
function usd(n) { return '$' + n.toFixed(2); }
function sum(list) { return list.reduce((t, o) => t + o.total, 0); }
function shop() { return db.stores[db.store]; }
function paidAt(i) { return db.orders.filter(o => o.paid && o.store === i); }
function trayLines() {
  return Object.entries(shop().cart).map(([i, qty]) => ({ i, qty, name: shop().menu[i].name, total: qty * shop().menu[i].price }));
}
function cards(list, draw, empty) {
  return list.length ? '<div class="cards">' + list.map((x, i) => '<div class="card">' + draw(x, i) + '</div>').join('') + '</div>' : '<p>' + empty + '</p>';
}
function storeOptions() {
  return db.stores.map((s, i) => `<option value="${i}" ${i === db.store ? 'selected' : ''}>${esc(s.name)}</option>`).join('');
}
function formEnd(label, back) { return `<button>${label}</button> <button type="button" onclick="go('${back}')">Never mind</button></form>`; }

var views = {
  login: () => `<h2>Come on in</h2><form onsubmit="return signIn(this)">
    <label>Username<input name="user" value="robin"></label>
    <label>Password<input name="pass" type="password" value="hearth1"></label>
    <button>Step inside</button><p>Demo: robin / hearth1 (guest, store owner and operator)</p></form>`,

  stores: () => '<h2>Pick your kitchen</h2>' + cards(db.stores, (s, i) =>
    `<h3>${esc(s.name)}</h3><p>${esc(s.address)}</p><p>Open ${esc(s.hours)}</p><button onclick="db.store=${i};go('menu')">See what's cooking</button>`),

  menu: () => `<h2>On the menu at ${esc(shop().name)}</h2><p>${esc(shop().address)} · ${esc(shop().hours)}</p>` + cards(shop().menu, (d, i) =>
    `<h3>${esc(d.name)}</h3><p>${usd(d.price)}</p><button onclick="changeQty(${i},1)">Onto my tray</button> ${shop().cart[i] ? '× ' + shop().cart[i] : ''}`),

  tray: () => `<h2>Your tray at ${esc(shop().name)}</h2>` + cards(trayLines(), l =>
    `<h3>${esc(l.name)}</h3><p>${l.qty} × ${usd(shop().menu[l.i].price)} = ${usd(l.total)}</p>
     <button onclick="changeQty(${l.i},-1)">−</button> <button onclick="changeQty(${l.i},1)">+</button>`, 'Nothing on this tray yet.') +
    (trayLines().length ? `<h3 id="total">Total ${usd(sum(trayLines()))}</h3><button onclick="placeOrder()">Send it to the kitchen</button>` : ''),

  pay: i => `<h2>Square up order #${db.orders[i].no}</h2><form onsubmit="return pay(this,${i})">
    <p>${esc(db.orders[i].items)}: ${usd(db.orders[i].total)}</p>
    <label>Paying by<select name="how"><option>Card</option><option>Wallet</option><option>Cash at the till</option></select></label>` + formEnd('Pay now', 'orders'),

  orders: () => '<h2>Your feasts so far</h2>' + cards(db.orders, (o, i) =>
    `<h3>Order #${o.no} · ${esc(db.stores[o.store].name)}</h3><p>${esc(o.items)}</p><p>${usd(o.total)}</p>` +
    (o.paid ? `<b>Paid · ${o.method}</b>` : `<p>Awaiting payment</p><button onclick="go('pay',${i})">Square up</button>`)),

  seats: () => `<h2>Your saved seats</h2><button onclick="go('book')">Save me a seat</button>` + cards(db.bookings, b =>
    `<h3>${esc(db.stores[b.store].name)}</h3><p>${b.date} at ${b.time}</p><p>${esc(b.guest)}, party of ${b.party}</p>`, 'No appointments yet.'),

  book: () => `<h2>Tell us when you're coming</h2><form novalidate onsubmit="return book(this)">
    <label>Kitchen<select name="store">${storeOptions()}</select></label>
    <label>Your name<input name="guest"></label>
    <label>Day<input name="date" type="date"></label>
    <label>Time<input name="time" type="time"></label>
    <label>Party size<input name="party" type="number" min="1" value="2"></label>` + formEnd('Hold my table', 'seats'),

  house: () => {
    var paid = paidAt(db.store), open = paid.filter(o => !o.settled);
    return `<h2>Back of house</h2><label>Store you're running<select onchange="db.store=+this.value;go('house')">${storeOptions()}</select></label>
    <h2>The basics</h2><p>${esc(shop().name)} · ${esc(shop().address)} · ${esc(shop().hours)}</p><button onclick="go('basics')">Freshen up details and prices</button>
    <section id="crew"><h2>The crew</h2><button onclick="go('hire')">Welcome a crew member</button>
    ${cards(shop().staff, (p, i) => `<h3>${esc(p.name)}</h3><p>${p.role}</p><button onclick="shop().staff.splice(${i},1);go('house')">Say farewell</button>`, 'No staff yet.')}</section>
    <section id="till"><h2>The till</h2><p>Takings ${usd(sum(paid))} · To settle ${usd(sum(open))} · Settled ${usd(sum(paid) - sum(open))}</p>
    ${open.length ? '<button onclick="settle()">Settle the till</button>' : ''}
    ${cards(paid, o => `<h3>Order #${o.no}</h3><p>${usd(o.total)} · ${o.method} · ${o.settled ? 'Settled' : 'To settle'}</p>`, 'No paid orders yet.')}</section>`;
  },

  basics: () => `<h2>Freshen up ${esc(shop().name)}</h2><form onsubmit="return saveBasics(this)">
    <label>Store name<input name="store" required value="${esc(shop().name)}"></label>
    <label>Address<input name="address" required value="${esc(shop().address)}"></label>
    <label>Opening hours<input name="hours" required value="${esc(shop().hours)}"></label>
    ${shop().menu.map((d, i) => `<label>${esc(d.name)} price<input name="p${i}" type="number" min="0.01" step="0.01" required value="${d.price}"></label>`).join('')}` + formEnd('Make it so', 'house'),

  hire: () => `<h2>A new face at ${esc(shop().name)}</h2><form onsubmit="return hire(this)">
    <label>Staff name<input name="person" required></label>
    <label>Role<select name="job"><option>Server</option><option>Cook</option><option>Cashier</option><option>Manager</option></select></label>` + formEnd('Hand them an apron', 'house'),

  hq: () => {
    var paid = db.orders.filter(o => o.paid);
    return `<section id="family"><h2>Our merchant family</h2><button onclick="go('merchant')">Bring a merchant aboard</button>
    ${cards(MERCHANTS, m => `<h3>${esc(m.name)}</h3><p>${esc(m.contact)} · ${esc(m.phone)}</p>`)}</section>
    <section id="report"><h2>How we're doing</h2><p>Paid orders: ${paid.length} · Revenue ${usd(sum(paid))}</p>
    ${cards(db.stores, (s, i) => `<h3>${esc(s.name)}</h3><p>${esc(s.merchant)}</p><p>${paidAt(i).length} paid · ${usd(sum(paidAt(i)))}</p>`)}</section>`;
  },

  merchant: () => `<h2>A new merchant</h2><form onsubmit="return addMerchant(this)">
    <label>Business name<input name="business" required></label>
    <label>Contact person<input name="contact" required></label>
    <label>Phone<input name="phone" required></label>` + formEnd('Welcome them in', 'hq')
};
