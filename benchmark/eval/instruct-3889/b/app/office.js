const storePicker = () => `<label>Store<select id="which" onchange="chooseStore(this.value)">${storeOptions()}</select></label>`;
const paidAt = id => db.orders.filter(o => o.storeId === id && o.method);

function storePage() {
  const s = storeOf(db.storeId);
  $('#page').innerHTML = `<h1>Run the Store</h1>${storePicker()}
    <div class="card"><h3>${esc(s.name)}</h3><p>${esc(s.address)} · ${esc(s.phone)} · ${esc(s.hours)}</p><button onclick="editBasics()">Freshen up details</button></div>
    <div class="bar"><h2>The menu</h2><button onclick="editDish()">Add a dish</button></div>
    <div class="cards">${s.menu.map(d => `<div class="card"><h3>${esc(d.name)}</h3><p>${usd(d.price)}</p><button class="soft" onclick="editDish(${d.id})">Tweak dish</button></div>`).join('')}</div>
    <div class="bar"><h2>The crew (staff)</h2><button onclick="hire()">Welcome a teammate</button></div>
    <div class="cards" id="crew">${s.staff.map(p => `<div class="card"><h3>${esc(p.name)}</h3><p>${p.role}</p><button class="soft" onclick="letGo(${p.id})">Remove</button></div>`).join('')}</div>`;
}
function editBasics() {
  const s = storeOf(db.storeId);
  drawerForm('Store details', `<label>Store name<input name="name" value="${esc(s.name)}"></label><label>Address<input name="address" value="${esc(s.address)}"></label>
    <label>Phone<input name="phone" value="${esc(s.phone)}"></label><label>Opening hours<input name="hours" value="${esc(s.hours)}"></label>`, 'Keep changes', f => {
    if (Object.values(f).includes('')) return 'Every detail is needed.';
    Object.assign(s, f);
  });
}
function editDish(id) {
  const menu = storeOf(db.storeId).menu;
  const dish = menu.find(d => d.id === id);
  drawerForm(dish ? 'Tweak dish' : 'Add a dish', `<label>Dish name<input name="name" value="${dish ? esc(dish.name) : ''}"></label>
    <label>Price<input name="price" type="number" step="0.01" value="${dish ? dish.price : ''}"></label>`, 'Keep dish', f => {
    const price = Math.round(f.price * 100) / 100;
    if (!f.name || !(price > 0)) return 'A dish needs a name and a price above zero.';
    if (dish) Object.assign(dish, { name: f.name, price });
    else menu.push({ id: db.nextId++, name: f.name, price });
  });
}
function hire() {
  drawerForm('New teammate', `<label>Name<input name="name"></label>
    <label>Role<select name="role"><option>Server</option><option>Chef</option><option>Cashier</option><option>Manager</option></select></label>`, 'Add to the crew', f => {
    if (!f.name) return 'What is their name?';
    storeOf(db.storeId).staff.push({ id: db.nextId++, ...f });
  });
}
function letGo(id) {
  const s = storeOf(db.storeId);
  s.staff = s.staff.filter(p => p.id !== id);
  commit();
}

function tillPage() {
  const paid = paidAt(db.storeId), open = paid.filter(o => !o.settled);
  $('#page').innerHTML = `<h1>The Till</h1>${storePicker()}<div class="cards">
    <div class="card" id="taken"><p>Taken from ${paid.length} paid order(s)</p><h3>${usd(takings(paid))}</h3></div>
    <div class="card" id="open"><p>Waiting for settlement</p><h3>${usd(takings(open))}</h3>${open.length ? '<button onclick="settle()">Settle up</button>' : ''}</div>
    <div class="card" id="settled"><p>Settled</p><h3>${usd(takings(paid.filter(o => o.settled)))}</h3></div></div>
    <h2>Transactions</h2><div class="cards">${db.orders.filter(o => o.storeId === db.storeId).map(o => `<div class="card"><h3>Order #${o.id} · ${usd(sum(o.lines))}</h3>
      <p>${dishes(o)}</p><p>${o.status}${o.method ? ` · ${o.method} · ${o.settled ? 'settled' : 'not settled'}` : ''}</p>
      ${!o.method ? `<button onclick="takePayment(${o.id})">Ring it up</button>` : o.status === 'Paid' ? `<button class="soft" onclick="serve(${o.id})">Mark served</button>` : ''}</div>`).join('')}</div>`;
}
function settle() { paidAt(db.storeId).forEach(o => { o.settled = true; }); commit(); }
function serve(id) { orderOf(id).status = 'Served'; commit(); }

function hqPage() {
  const paid = db.orders.filter(o => o.method);
  $('#page').innerHTML = `<div class="bar"><h1>Hearthline HQ</h1><button onclick="onboard()">Bring a merchant aboard</button></div>
    <h2>Our merchants</h2><div class="cards" id="merchants">${db.stores.map(s => `<div class="card"><h3>${esc(s.name)}</h3><p>Owner: ${esc(s.owner)}</p><p>${esc(s.address)}</p><p>${esc(s.phone)}</p></div>`).join('')}</div>
    <h2>How we're doing (operational report)</h2><div class="cards" id="report">
    <div class="card chosen"><h3>All hearths</h3><p>${paid.length} paid order(s)</p><p>Revenue ${usd(takings(paid))}</p></div>
    ${db.stores.map(s => `<div class="card"><h3>${esc(s.name)}</h3><p>${paidAt(s.id).length} paid order(s)</p><p>Revenue ${usd(takings(paidAt(s.id)))}</p></div>`).join('')}</div>`;
}
function onboard() {
  drawerForm('New merchant', `<label>Merchant name<input name="name"></label><label>Owner<input name="owner"></label>
    <label>Address<input name="address"></label><label>Phone<input name="phone" type="tel"></label>`, 'Light their hearth', f => {
    if (Object.values(f).includes('')) return 'Every detail is needed.';
    db.stores.push({ id: db.nextId++, ...f, hours: '08:00-22:00', menu: [], staff: [] });
  });
}
