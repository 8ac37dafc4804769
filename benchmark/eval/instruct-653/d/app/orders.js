const $ = s => document.querySelector(s);
const notices = [{ to: 'Lena Ortiz', text: 'New order WO-502: Install fibre router, 7 Quarry Street' }];
let me = localStorage.fieldleafStaff || STAFF[0];
let opened, toastTimer;

function render() {
  $('#orderRows').innerHTML = ORDERS.map(o => `<tr><td><b>${o.id}</b></td><td>${o.task}</td><td>${o.address}</td><td>${o.due}</td>
    <td>${o.owner || '—'}</td><td><span class="pill ${o.status}">${o.status}</span></td>
    <td><button onclick="openOrder('${o.id}')">Details</button></td></tr>`).join('');
  $('#noticeRows').innerHTML = notices.map(n => `<tr><td>${n.to}</td><td>${n.text}</td></tr>`).join('');
  $('#reminderRows').innerHTML = ORDERS.filter(o => o.owner)
    .map(o => `<tr><td>${o.owner}</td><td>${o.id} ${o.task} is due ${o.due}</td></tr>`).join('');
}

function openOrder(id) {
  const o = opened = ORDERS.find(x => x.id === id);
  const canReceive = o.status === 'Unassigned' || (o.status === 'Waiting' && o.owner === me);
  $('#drawer').innerHTML = `<button class="close" onclick="closeDrawer()">Close</button>
    <h2>${o.id}</h2><h3>${o.task}</h3>
    <p>Customer address: ${o.address}</p><p>Due: ${o.due}</p>
    <p>Status: ${o.status}${o.owner ? (o.status === 'Received' ? ' by ' : ' for ') + o.owner : ''}</p>
    ${canReceive ? '<button onclick="receive()">Receive Work Order</button>' : ''}
    <fieldset><legend>${o.owner ? 'Work order transfer' : 'Work order assignment'}</legend>
      <select id="person"><option value="">Choose outdoor staff</option>${options(STAFF.filter(s => s !== o.owner))}</select>
      ${o.owner ? '<button onclick="transfer()">Transfer</button>' : '<button onclick="assign()">Assign</button>'}
      <p id="warning"></p></fieldset>
    <fieldset><legend>Distance and navigation</legend>
      <label>Current location <select id="from" onchange="changeSpot(this.value)">${options(Object.keys(SPOTS), currentSpot())}</select></label>
      <p id="km">Distance: ${trip(o).km.toFixed(1)} km</p>
      <button onclick="startNavigation()">Start Navigation</button><div id="route"></div></fieldset>`;
  $('#drawer').hidden = false;
}

function closeDrawer() { $('#drawer').hidden = true; }
function startNavigation() { $('#route').innerHTML = routeHtml(opened); }
function changeSpot(spot) { localStorage.fieldleafSpot = spot; openOrder(opened.id); }

function finish(message) {
  closeDrawer();
  render();
  $('#toast').textContent = message;
  $('#toast').hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { $('#toast').hidden = true; }, 3000);
}

function chosenPerson() {
  const person = $('#person').value;
  $('#warning').textContent = person ? '' : 'Please choose the person to take this work order.';
  return person;
}

function assign() {
  const person = chosenPerson();
  if (!person) return;
  Object.assign(opened, { owner: person, status: 'Waiting' });
  notices.unshift({ to: person, text: `New order ${opened.id}: ${opened.task}, ${opened.address}` });
  finish(`${opened.id} assigned to ${person}`);
}

function receive() {
  Object.assign(opened, { owner: me, status: 'Received' });
  finish(`${opened.id} received by ${me}`);
}

function transfer() {
  const person = chosenPerson();
  if (!person) return;
  opened.assignee = person;
  finish('Transfer submitted');
}

function route() {
  const alerts = location.hash === '#notifications';
  $('#ordersView').hidden = alerts;
  $('#noticeView').hidden = !alerts;
  document.querySelectorAll('nav a').forEach((a, i) => a.classList.toggle('on', i === Number(alerts)));
  closeDrawer();
}

$('#whoami').innerHTML = options(STAFF, me);
$('#whoami').onchange = e => { me = localStorage.fieldleafStaff = e.target.value; closeDrawer(); };
addEventListener('hashchange', route);
route();
render();
