const USERS = { robin: 'teal-door-9', sasha: 'quiet-fox-4' };
const STARTERS = {
  robin: [
    { site: 'Postbox Mail', login: 'robin.hale', secret: 'Vq7!mRz2#kLp9w', memo: 'Personal inbox' },
    { site: 'Riverbank Savings', login: 'rhale82', secret: 'T4ble-Moss-River!', memo: 'Joint savings' },
    { site: 'Flickerbox TV', login: 'couchowl', secret: '123456', memo: '' }
  ],
  sasha: [{ site: 'Trailmap', login: 'sasha.k', secret: 'Pine&Ridge2048', memo: 'Hiking routes' }]
};
const q = (selector) => document.querySelector(selector);
const entryForm = q('#entry');
let owner, logins, opened, editing, revealed;

function node(tag, text, props) {
  return Object.assign(document.createElement(tag), { textContent: text }, props);
}

function unlock(name) {
  owner = name;
  sessionStorage.setItem('keyring-owner', name);
  logins = JSON.parse(localStorage.getItem('keyring-' + name)) || STARTERS[name];
  q('#gate').hidden = true;
  q('#vault').hidden = false;
  q('#hello').textContent = 'Signed in as ' + name;
  draw();
}

function store() {
  localStorage.setItem('keyring-' + owner, JSON.stringify(logins));
  draw();
}

function draw() {
  const term = q('#find').value.trim().toLowerCase();
  const shown = logins.filter((l) => `${l.site} ${l.login} ${l.memo}`.toLowerCase().includes(term));
  if (!shown.includes(opened)) opened = null;
  q('#list').replaceChildren(...shown.map((l) => {
    const card = node('button', l.login, { className: l === opened ? 'login open' : 'login', onclick() { opened = l; revealed = false; draw(); } });
    card.prepend(node('b', l.site));
    return card;
  }));
  if (!shown.length) q('#list').append(node('p', 'No logins found.'));
  if (!opened) return q('#detail').replaceChildren(node('p', 'Choose a login to see its details.'));

  const facts = document.createElement('dl');
  [['Username', opened.login], ['Password', revealed ? opened.secret : '••••••••••'], ['Strength', rate(opened.secret)], ['Memo', opened.memo || 'None']]
    .forEach(([term, value]) => facts.append(node('dt', term), node('dd', value)));
  q('#detail').replaceChildren(node('h2', opened.site), facts,
    node('button', revealed ? 'Hide' : 'Reveal', { onclick() { revealed = !revealed; draw(); } }), ' ',
    node('button', 'Change', { onclick: () => editEntry(opened) }), ' ',
    node('button', 'Remove', { onclick: removeOpened }));
}

function removeOpened() {
  if (!confirm(`Remove your ${opened.site} login?`)) return;
  logins = logins.filter((l) => l !== opened);
  q('#drawer').hidden = true;
  store();
}

function slideIn(panel, heading) {
  for (const id of ['entry', 'maker', 'tester']) q('#' + id).hidden = id !== panel;
  q('#drawer h2').textContent = heading;
  q('#drawer').hidden = false;
}

function rateEntry() { q('#entryRating').textContent = rate(entryForm.secret.value); }

function editEntry(item) {
  editing = item;
  for (const key of ['site', 'login', 'secret', 'memo']) entryForm[key].value = item ? item[key] : '';
  q('#entry .warn').textContent = '';
  rateEntry();
  slideIn('entry', item ? 'Change login' : 'New login');
}

q('#gate').onsubmit = (e) => {
  e.preventDefault();
  const name = e.target.who.value.trim();
  if (USERS[name] === e.target.master.value) unlock(name);
  else q('#gate .warn').textContent = 'Wrong user or master password.';
};
entryForm.onsubmit = (e) => {
  e.preventDefault();
  const values = Object.fromEntries(new FormData(entryForm));
  if (![values.site, values.login, values.secret].every((v) => v.trim())) {
    q('#entry .warn').textContent = 'Site, username and password are all needed.';
    return;
  }
  if (editing) Object.assign(editing, values);
  else logins.push(values);
  opened = editing || values;
  revealed = false;
  q('#find').value = '';
  q('#drawer').hidden = true;
  store();
};
q('#maker').onsubmit = (e) => {
  e.preventDefault();
  const { size, capitals, digits, symbols } = e.target.elements;
  const password = makePassword({ size: Number(size.value), capitals: capitals.checked, digits: digits.checked, symbols: symbols.checked });
  q('#made').textContent = password;
  q('#madeInfo').textContent = `${password.length} characters. ${rate(password)}`;
};
entryForm.secret.oninput = rateEntry;
q('#suggest').onclick = () => { entryForm.secret.value = makePassword(); rateEntry(); };
q('#candidate').oninput = (e) => { q('#verdict').textContent = rate(e.target.value); };
q('#find').oninput = draw;
q('#create').onclick = () => editEntry(null);
q('#openMaker').onclick = () => slideIn('maker', 'Password maker');
q('#openTester').onclick = () => slideIn('tester', 'Strength test');
q('#shut').onclick = () => { q('#drawer').hidden = true; };
q('#signOut').onclick = () => { sessionStorage.removeItem('keyring-owner'); location.reload(); };

if (sessionStorage.getItem('keyring-owner')) unlock(sessionStorage.getItem('keyring-owner'));
