const db = JSON.parse(localStorage.getItem('hearthline')) || {
  user: null, storeId: 1, nextId: 1003, carts: {}, seats: [],
  stores: [
    { id: 1, name: 'Copper Pot', owner: 'Nadia Ferro', address: '12 Mill Lane, Old Town', phone: '555-0111', hours: '08:00-22:00',
      menu: [{ id: 11, name: 'Barley Stew', price: 9.5 }, { id: 12, name: 'Roast Chicken', price: 14 }, { id: 13, name: 'Apple Crumble', price: 5.25 }],
      staff: [{ id: 14, name: 'Owen Pike', role: 'Chef' }] },
    { id: 2, name: 'Lantern Noodles', owner: 'Wen Tao', address: '88 Quay Road, Riverside', phone: '555-0122', hours: '08:00-22:00',
      menu: [{ id: 21, name: 'Beef Noodles', price: 11 }, { id: 22, name: 'Pork Dumplings', price: 7.5 }, { id: 23, name: 'Jasmine Tea', price: 3 }],
      staff: [{ id: 24, name: 'Lili Marsh', role: 'Cashier' }] }
  ],
  orders: [
    { id: 1001, user: 'mara', storeId: 1, lines: [{ name: 'Roast Chicken', price: 14, qty: 2 }], status: 'Served', method: 'Card', settled: false },
    { id: 1002, user: 'theo', storeId: 2, lines: [{ name: 'Beef Noodles', price: 11, qty: 1 }], status: 'Paid', method: 'Cash', settled: false }
  ]
};
const ACCOUNTS = { mara: 'hearth1', theo: 'hearth2' };
const LINKS = [
  ['index', 'Pick a Hearth', 'stores & menus'], ['orders', 'My Plates', 'orders & payment'], ['seats', 'Save a Seat', 'appointments'],
  ['store', 'Run the Store', 'basics & staff'], ['till', 'The Till', 'cashier & settlement'], ['hq', 'Hearthline HQ', 'merchants & reports']
];
const $ = s => document.querySelector(s);
const esc = s => String(s).replace(/[&<>"]/g, c => '&#' + c.charCodeAt(0) + ';');
const usd = n => '$' + n.toFixed(2);
const sum = lines => lines.reduce((t, l) => t + l.price * l.qty, 0);
const takings = orders => orders.reduce((t, o) => t + sum(o.lines), 0);
const storeOf = id => db.stores.find(s => s.id === Number(id));
const orderOf = id => db.orders.find(o => o.id === id);
const dishes = o => o.lines.map(l => `${l.qty} × ${esc(l.name)}`).join(', ');
const storeOptions = () => db.stores.map(s => `<option value="${s.id}" ${s.id === db.storeId ? 'selected' : ''}>${esc(s.name)}</option>`).join('');
let drawPage;

function commit() {
  localStorage.setItem('hearthline', JSON.stringify(db));
  drawPage();
}
function chooseStore(id) { db.storeId = Number(id); closeDrawer(); commit(); }
function closeDrawer() { $('#drawer').hidden = true; }
function openDrawer(title, html) {
  $('#drawer').innerHTML = `<div class="bar"><h2>${title}</h2><button class="soft" onclick="closeDrawer()">Close</button></div>${html}`;
  $('#drawer').hidden = false;
}
// onSubmit returns a message to refuse the form
function drawerForm(title, fields, action, onSubmit) {
  openDrawer(title, `<form novalidate>${fields}<p class="oops"></p><button>${action}</button></form>`);
  $('#drawer form').onsubmit = e => {
    e.preventDefault();
    const problem = onSubmit(Object.fromEntries([...new FormData(e.target)].map(([k, v]) => [k, v.trim()])));
    if (problem) { $('#drawer .oops').textContent = problem; return; }
    closeDrawer();
    commit();
  };
}
function takePayment(id) {
  const order = orderOf(id);
  drawerForm('Square up', `<p>Order #${id}: ${dishes(order)}</p><h3>${usd(sum(order.lines))} due</h3>
    <label>Pay with<select name="method"><option>Card</option><option>Mobile wallet</option><option>Cash</option></select></label>`,
  'Confirm payment', f => { order.status = 'Paid'; order.method = f.method; });
}
function signOut() { db.user = null; commit(); location.href = 'index.html'; }

function start(page) {
  drawPage = page;
  const here = location.pathname.split('/').pop().replace('.html', '') || 'index';
  $('#side').innerHTML = '<h2>Hearthline</h2>' + (db.user
    ? LINKS.map(([f, t, s]) => `<a href="${f}.html" class="${f === here ? 'here' : ''}">${t}<small>${s}</small></a>`).join('') +
      `<p>Warm welcome, ${db.user}</p><button onclick="signOut()">Log out</button>`
    : '<p>Every kitchen in town, one warm doorway.</p>');
  if (db.user) return page();
  $('#page').innerHTML = `<h1>Come on in</h1><form class="card" style="max-width:400px">
    <label>Username<input name="user" value="mara"></label><label>Password<input name="pass" type="password" value="hearth1"></label>
    <p class="oops"></p><p>Demo keys: mara / hearth1 or theo / hearth2</p><button>Log in</button></form>`;
  $('#page form').onsubmit = e => {
    e.preventDefault();
    const name = e.target.user.value.trim();
    if (ACCOUNTS[name] !== e.target.pass.value) { $('.oops').textContent = 'That username and password do not match.'; return; }
    db.user = name;
    commit();
    start(page);
  };
}
