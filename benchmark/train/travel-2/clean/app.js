const DAY = 86400000;
const TABS = { itinerary: 'Itinerary', expenses: 'Expenses', packing: 'Packing' };
let trips = JSON.parse(localStorage.getItem('roamnote')) || SAMPLE_TRIPS;
let category = 'All';

const $ = (selector) => document.querySelector(selector);
const esc = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const euro = (n) => n.toLocaleString('en-IE', { style: 'currency', currency: 'EUR' });
const dateLabel = (d) => new Date(d).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const dayCount = (trip) => (new Date(trip.end) - new Date(trip.start)) / DAY + 1;
const spent = (trip) => trip.expenses.reduce((sum, e) => sum + e.amount, 0);
const newId = () => Date.now() + Math.floor(Math.random() * 1000);
const currentTrip = () => trips.find((t) => t.id === Number(location.hash.split('/')[1]));

function commit() {
  localStorage.setItem('roamnote', JSON.stringify(trips));
  render();
}

function readForm(event) {
  event.preventDefault();
  return Object.fromEntries([...new FormData(event.target)].map(([key, value]) => [key, value.trim()]));
}

// Views

function tripCard(trip) {
  return `
    <a class="trip" href="#/${trip.id}/itinerary">
      <div class="cover tone${trip.id % 3}">${trip.emoji}</div>
      <div class="body">
        <h3>${esc(trip.destination)}</h3>
        <p>${dateLabel(trip.start)} – ${dateLabel(trip.end)}</p>
        <progress max="${trip.budget}" value="${spent(trip)}"></progress>
        <p>${euro(spent(trip))} spent of ${euro(trip.budget)}</p>
      </div>
    </a>`;
}

function homeView() {
  const sorted = [...trips].sort((a, b) => a.start.localeCompare(b.start));
  return `<h1>My trips</h1><div class="grid">${sorted.map(tripCard).join('') || '<p>No trips yet. Time to plan one!</p>'}</div>`;
}

function itineraryView(trip) {
  const days = Array.from({ length: dayCount(trip) }, (_, i) => i);
  const dayBlock = (day) => {
    const plans = trip.plans.filter((p) => p.day === day).sort((a, b) => a.time.localeCompare(b.time));
    return `
      <section class="box">
        <h3>Day ${day + 1} <small>${dateLabel(Date.parse(trip.start) + day * DAY)}</small></h3>
        ${plans.map((p) => `
          <div class="line">
            <time>${p.time}</time><span>${esc(p.title)}</span>
            <button class="x" onclick="removeItem('plans', ${p.id})">×</button>
          </div>`).join('') || '<p>Nothing planned yet.</p>'}
      </section>`;
  };
  return `
    <form class="inline" onsubmit="addPlan(event)">
      <input name="title" placeholder="What will you do?" required>
      <select name="day">${days.map((d) => `<option value="${d}">Day ${d + 1}</option>`).join('')}</select>
      <input name="time" type="time" value="12:00" required>
      <button class="btn">Add activity</button>
    </form>
    ${days.map(dayBlock).join('')}`;
}

function expensesView(trip) {
  const left = trip.budget - spent(trip);
  const shown = trip.expenses.filter((e) => category === 'All' || e.category === category);
  return `
    <div class="grid">
      <div class="box figure">Budget <b>${euro(trip.budget)}</b></div>
      <div class="box figure">Spent <b>${euro(spent(trip))}</b></div>
      <div class="box figure">Remaining <b>${euro(left)}</b></div>
    </div>
    ${left < 0 ? `<div class="warning">⚠️ You are ${euro(-left)} over budget.</div>` : ''}
    <form class="inline" onsubmit="addExpense(event)">
      <input name="title" placeholder="What did you pay for?" required>
      <select name="category">${CATEGORIES.map((c) => `<option>${c}</option>`).join('')}</select>
      <input name="amount" type="number" min="0.01" step="0.01" placeholder="€" required>
      <button class="btn">Add expense</button>
    </form>
    <div class="chips">
      ${['All', ...CATEGORIES].map((c) => `<span class="chip ${c === category ? 'on' : ''}" onclick="setCategory('${c}')">${c}</span>`).join('')}
    </div>
    <section class="box">
      ${shown.map((e) => `
        <div class="line">
          <span>${esc(e.title)}</span><small>${e.category}</small><b>${euro(e.amount)}</b>
          <button class="x" onclick="removeItem('expenses', ${e.id})">×</button>
        </div>`).join('') || '<p>No expenses here.</p>'}
    </section>`;
}

function packingView(trip) {
  return `
    <form class="inline" onsubmit="addPacking(event)">
      <input name="title" placeholder="Something to bring" required>
      <button class="btn">Add item</button>
    </form>
    <section class="box">
      <h3>${trip.packing.filter((i) => i.packed).length} of ${trip.packing.length} packed</h3>
      ${trip.packing.map((i) => `
        <div class="line">
          <label><input type="checkbox" ${i.packed ? 'checked' : ''} onchange="togglePacked(${i.id})"> ${esc(i.title)}</label>
          <button class="x" onclick="removeItem('packing', ${i.id})">×</button>
        </div>`).join('')}
    </section>`;
}

function tripView(trip) {
  const views = { itinerary: itineraryView, expenses: expensesView, packing: packingView };
  const asked = location.hash.split('/')[2];
  const tab = views[asked] ? asked : 'itinerary';
  return `
    <a href="#">‹ My trips</a>
    <div class="banner tone${trip.id % 3}">
      <div>
        <h1>${trip.emoji} ${esc(trip.destination)}</h1>
        ${dateLabel(trip.start)} – ${dateLabel(trip.end)} · ${dayCount(trip)} ${dayCount(trip) === 1 ? 'day' : 'days'}
      </div>
      <button class="btn light" onclick="deleteTrip()">Delete trip</button>
    </div>
    <nav>${Object.entries(TABS).map(([key, label]) => `<a class="${key === tab ? 'on' : ''}" href="#/${trip.id}/${key}">${label}</a>`).join('')}</nav>
    ${views[tab](trip)}`;
}

function render() {
  const trip = currentTrip();
  $('#view').innerHTML = trip ? tripView(trip) : homeView();
}

// Actions

function openTripForm() {
  $('#tripForm').reset();
  $('#tripError').textContent = '';
  $('#tripDialog').showModal();
}

function tripProblem(form) {
  if (!form.destination) return 'Tell us where you are going.';
  if (form.start < new Date().toLocaleDateString('en-CA')) return 'The trip cannot start in the past.';
  if (form.end < form.start) return 'You cannot come home before you leave.';
  if (dayCount(form) > 366) return 'A trip can last a year at most.';
  return '';
}

function createTrip(event) {
  const form = readForm(event);
  $('#tripError').textContent = tripProblem(form);
  if (tripProblem(form)) return;
  trips.push({ ...form, id: newId(), emoji: '✈️', budget: Number(form.budget), plans: [], expenses: [], packing: [] });
  $('#tripDialog').close();
  location.hash = '';
  commit();
}

function deleteTrip() {
  const trip = currentTrip();
  if (!confirm(`Delete your trip to ${trip.destination}?`)) return;
  trips = trips.filter((t) => t !== trip);
  location.hash = '';
  commit();
}

function addPlan(event) {
  const { title, day, time } = readForm(event);
  if (!title) return alert('Give the activity a name.');
  currentTrip().plans.push({ id: newId(), title, day: Number(day), time });
  commit();
}

function addExpense(event) {
  const form = readForm(event);
  if (!form.title) return alert('Say what the expense was for.');
  currentTrip().expenses.push({ ...form, id: newId(), amount: Number(form.amount) });
  category = 'All';
  commit();
}

function addPacking(event) {
  const { title } = readForm(event);
  if (!title) return alert('Name the item first.');
  currentTrip().packing.push({ id: newId(), title, packed: false });
  commit();
}

function togglePacked(id) {
  const item = currentTrip().packing.find((i) => i.id === id);
  item.packed = !item.packed;
  commit();
}

function removeItem(list, id) {
  const trip = currentTrip();
  trip[list] = trip[list].filter((item) => item.id !== id);
  commit();
}

function setCategory(name) {
  category = name;
  render();
}

window.addEventListener('hashchange', () => setCategory('All'));
render();
