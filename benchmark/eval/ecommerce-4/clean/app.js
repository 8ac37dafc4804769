const read = (key) => JSON.parse(localStorage.getItem(key) || '[]');
let basket = read('headwind.basket');
let orders = read('headwind.orders');
let justPlaced = null;
let toastTimer;

const $ = (selector) => document.querySelector(selector);
const money = (n) => '£' + n.toFixed(2);
const product = (id) => PRODUCTS.find((p) => p.id === id);
const esc = (s) => s.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const picture = (p) => `<svg viewBox="0 0 200 110"><path d="M105 8l32 32-37 48-27-52z" fill="${p.colour}"/>
  <path d="M105 8l-5 80q-20 20-40 6t-35 8M73 36l64 4" fill="none" stroke="#345"/></svg>`;

function save() {
  localStorage.setItem('headwind.basket', JSON.stringify(basket));
  localStorage.setItem('headwind.orders', JSON.stringify(orders));
  updateBadge();
}

function updateBadge() {
  $('#badge').textContent = basket.reduce((n, line) => n + line.qty, 0);
}

function toast(text) {
  $('#toast').textContent = text;
  $('#toast').hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($('#toast').hidden = true), 2500);
}

function totals() {
  const subtotal = basket.reduce((sum, line) => sum + product(line.id).price * line.qty, 0);
  const delivery = subtotal >= 100 ? 0 : 5;
  return { subtotal, delivery, total: subtotal + delivery };
}

function add(id) {
  const line = basket.find((l) => l.id === id);
  if (line) line.qty += 1;
  else basket.push({ id, qty: 1 });
  save();
  toast(`${product(id).name} is in your basket`);
}

function change(id, by) {
  basket.find((l) => l.id === id).qty += by;
  save();
  route();
}

function removeLine(id) {
  basket = basket.filter((l) => l.id !== id);
  save();
  route();
}

function drawGrid() {
  const query = $('#q').value.trim().toLowerCase();
  const type = $('#type').value;
  const list = PRODUCTS.filter((p) => p.name.toLowerCase().includes(query) && (!type || p.type === type));
  if ($('#sort').value === 'up') list.sort((a, b) => a.price - b.price);
  if ($('#sort').value === 'down') list.sort((a, b) => b.price - a.price);
  $('#grid').innerHTML = list.map((p) => `<div class="card">
    <a href="#/kite/${p.id}">${picture(p)}<h3>${p.name}</h3></a><small>${p.type}</small>
    <div class="row"><b>${money(p.price)}</b><button onclick="add(${p.id})">Add to basket</button></div>
  </div>`).join('') || '<p>No kites match.</p>';
}

const shop = () => `<h1>Kites for every kind of wind</h1>
  <div class="tools" oninput="drawGrid()">
    <input id="q" placeholder="Search kites">
    <select id="type"><option value="">All types</option><option>Single line</option><option>Stunt</option><option>Power</option></select>
    <select id="sort"><option value="">Featured</option><option value="up">Price: low to high</option><option value="down">Price: high to low</option></select>
  </div><div class="grid" id="grid"></div>`;

function detail(id) {
  const p = product(Number(id));
  if (!p) return '<p>We do not stock that kite.</p>';
  return `<p><a href="#/">← Back to shop</a></p><div class="split panel">${picture(p)}<div>
    <h1>${p.name}</h1><p>${p.about}</p><p>Type: ${p.type}<br>Wind range: ${p.wind}<br>Wingspan: ${p.span} cm</p>
    <h2>${money(p.price)}</h2><button onclick="add(${p.id})">Add to basket</button></div></div>`;
}

function summary(extra = '') {
  const t = totals();
  return `<div class="panel"><div class="row"><span>Subtotal</span><span>${money(t.subtotal)}</span></div>
    <div class="row"><span>Delivery</span><span>${money(t.delivery)}</span></div>
    <div class="row total"><span>Total</span><span>${money(t.total)}</span></div>${extra}</div>`;
}

function basketPage() {
  if (!basket.length) return '<h1>Basket</h1><p>Your basket is empty.</p><a class="btn" href="#/">Browse kites</a>';
  const lines = basket.map(({ id, qty }) => `<div class="line">
    <span class="name"><b>${product(id).name}</b><br><small>${money(product(id).price)} each</small></span>
    <button class="quiet" onclick="change(${id}, -1)" ${qty === 1 ? 'disabled' : ''}>−</button><span>${qty}</span>
    <button class="quiet" onclick="change(${id}, 1)">+</button><b>${money(product(id).price * qty)}</b>
    <button class="quiet" onclick="removeLine(${id})">Remove</button></div>`);
  return `<h1>Basket</h1><div class="split"><div class="panel">${lines.join('')}</div>
    ${summary('<a class="btn" href="#/checkout">Checkout</a>')}</div>`;
}

function checkout() {
  if (!basket.length) return basketPage();
  return `<h1>Checkout</h1><div class="split"><form class="panel" novalidate onsubmit="placeOrder(event)">
    <label>Full name <input name="customer"></label>
    <label>Email <input name="email" type="email"></label>
    <label>Delivery address <input name="address"></label>
    <p>You pay the courier on delivery.</p><p class="error"></p><button>Place order</button></form>${summary()}</div>`;
}

function placeOrder(event) {
  event.preventDefault();
  const [customer, email, address] = [...new FormData(event.target).values()].map((v) => v.trim());
  const error = $('.error');
  if (!customer || !address) return (error.textContent = 'Please give your name and address.');
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email)) return (error.textContent = 'Please give a valid email.');
  const number = 'HW-' + (4101 + orders.length);
  orders.unshift({ number, customer, email, address, lines: basket, ...totals(), date: new Date().toLocaleDateString('en-GB') });
  basket = [];
  justPlaced = number;
  save();
  location.hash = '#/orders';
}

function ordersPage() {
  const thanks = justPlaced ? `<p class="thanks">Thank you! Order ${justPlaced} is confirmed.</p>` : '';
  justPlaced = null;
  const list = orders.map((o) => `<div class="panel order"><h3>${o.number} · ${o.date}</h3>
    <p>${esc(o.customer)} · ${esc(o.email)} · ${esc(o.address)}</p>
    ${o.lines.map((l) => `<div class="row"><span>${l.qty} × ${product(l.id).name}</span><span>${money(l.qty * product(l.id).price)}</span></div>`).join('')}
    <div class="row"><span>Delivery</span><span>${money(o.delivery)}</span></div>
    <div class="row total"><span>Total</span><span>${money(o.total)}</span></div></div>`);
  return `<h1>My orders</h1>${thanks}${list.join('') || '<p>You have not ordered anything yet.</p>'}`;
}

function route() {
  const [, page, id] = location.hash.split('/');
  const view = { kite: detail, basket: basketPage, checkout, orders: ordersPage }[page] || shop;
  $('#view').innerHTML = view(id);
  if (view === shop) drawGrid();
}

addEventListener('hashchange', route);
updateBadge();
route();
