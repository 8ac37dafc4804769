const $ = (id) => document.getElementById(id);

let pieces = [
  { id: 1, title: 'Speckled Mug', family: 'Tableware', price: 18, units: 40 },
  { id: 2, title: 'Fern Planter', family: 'Garden', price: 35, units: 12 },
  { id: 3, title: 'Moon Vase', family: 'Decor', price: 60, units: 8 },
  { id: 4, title: 'Ramen Bowl', family: 'Tableware', price: 24, units: 25 },
  { id: 5, title: 'Bird Bath', family: 'Garden', price: 90, units: 5 }
];
const databases = {
  wholesale_db: [
    { title: 'Cafe Saucer', family: 'Tableware', price: 7, units: 200 },
    { title: 'Herb Pot', family: 'Garden', price: 11, units: 140 }
  ],
  archive_db: [{ title: 'Raku Lantern', family: 'Decor', price: 120, units: 2 }]
};
let nextId = 6;
let editing = null;
let line = null;

function clean(text) {
  const span = document.createElement('span');
  span.textContent = text;
  return span.innerHTML;
}

function facts(p) {
  return `<h3>${clean(p.title)}</h3><p>Family: ${p.family}</p><p>Price: $${p.price.toFixed(2)}</p><p>Units in stock: ${p.units}</p>`;
}

function drawShelf() {
  const word = $('find').value.trim().toLowerCase();
  $('pieces').innerHTML = pieces
    .filter((p) => p.title.toLowerCase().includes(word))
    .map((p) => `<article class="card">${facts(p)}
      <button onclick="openDrawer(${p.id})">Reshape</button>
      <button onclick="retire(${p.id})">Toss out</button></article>`)
    .join('') || '<p>Nothing on the shelf matches.</p>';
}

function drawPulse() {
  const units = pieces.reduce((n, p) => n + p.units, 0);
  $('nPieces').textContent = pieces.length;
  $('nUnits').textContent = units;
  $('nValue').textContent = '$' + pieces.reduce((n, p) => n + p.units * p.price, 0).toFixed(2);
  $('bars').innerHTML = ['Tableware', 'Garden', 'Decor'].map((family) => {
    const n = pieces.filter((p) => p.family === family).reduce((sum, p) => sum + p.units, 0);
    return `<p>${family}: ${n}</p><div class="meter" style="width:${(n / units) * 100}%"></div>`;
  }).join('');
}

function openDrawer(id) {
  editing = pieces.find((p) => p.id === id) || null;
  const form = $('pieceForm');
  form.reset();
  if (editing) ['title', 'family', 'price', 'units'].forEach((k) => (form.elements[k].value = editing[k]));
  $('drawerTitle').textContent = editing ? 'Reshape this piece' : 'A new piece';
  $('formMsg').textContent = '';
  $('drawer').hidden = false;
}

function retire(id) {
  pieces = pieces.filter((p) => p.id !== id);
  $('drawer').hidden = true;
  drawShelf();
}

$('pieceForm').onsubmit = (e) => {
  e.preventDefault();
  const v = Object.fromEntries(new FormData(e.target));
  if (!v.title.trim() || v.price === '' || v.units === '') {
    $('formMsg').textContent = 'Name, price and units are all needed.';
    return;
  }
  if (v.price < 0 || v.units < 0) {
    $('formMsg').textContent = 'Price and units cannot dip below zero.';
    return;
  }
  if (editing) {
    Object.assign(editing, { title: v.title.trim(), family: v.family, cost: +v.price, stock: +v.units });
  } else {
    pieces.push({ id: nextId++, title: v.title.trim(), family: v.family, price: +v.price, units: +v.units });
  }
  $('drawer').hidden = true;
  drawShelf();
};

$('dbForm').onsubmit = (e) => {
  e.preventDefault();
  line = { name: $('dbName').value, user: $('dbUser').value };
  $('dbState').textContent = 'Line open to ' + line.name;
  $('haul').disabled = false;
};

$('haul').onclick = () => {
  $('hauled').innerHTML = databases[line.database].map((p) => `<article class="card">${facts(p)}</article>`).join('');
};

$('gate').onsubmit = (e) => {
  e.preventDefault();
  if ($('user').value.trim() !== 'marta' || $('pass').value !== 'glaze42') {
    $('gateMsg').textContent = 'That name and password do not fit the lock.';
    return;
  }
  $('gateMsg').textContent = '';
  $('gate').reset();
  $('gate').hidden = true;
  $('panel').hidden = false;
};
$('leave').onclick = () => { $('panel').hidden = true; $('gate').hidden = false; };
$('fresh').onclick = () => openDrawer();
$('shut').onclick = () => ($('drawer').hidden = true);
$('find').oninput = drawShelf;

drawShelf();
drawPulse();
