const STATIONS = [
  { name: 'Mill Weir', height: 42, site: 'Behind the sluice keeper’s hut' },
  { name: 'Crag Top', height: 388, site: 'Open moor beside the trig point' },
  { name: 'School Field', height: 75, site: 'North corner of the playing field' },
  { name: 'Otter Bridge', height: 28, site: 'Pumping station compound' },
];
const SEED = [
  { id: 1, date: '2026-03-15', station: 'Crag Top', observer: 'Hilary Voss', mm: 34.5 },
  { id: 2, date: '2026-03-14', station: 'Mill Weir', observer: 'Tom Akande', mm: 12 },
  { id: 3, date: '2026-03-13', station: 'School Field', observer: 'Priya Nair', mm: 6.5 },
  { id: 4, date: '2026-03-12', station: 'Otter Bridge', observer: 'Gwen Lloyd', mm: 9 },
  { id: 5, date: '2026-03-10', station: 'Crag Top', observer: 'Ian Petrie', mm: 18 },
  { id: 6, date: '2026-03-09', station: 'Mill Weir', observer: 'Rosa Quill', mm: 4 },
];
const FLOOD_MM = 30;

const $ = (selector) => document.querySelector(selector);
const escapeHtml = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const sum = (list) => list.reduce((total, r) => total + r.mm, 0);
const mm = (value) => `${value.toFixed(1)} mm`;

let readings = JSON.parse(localStorage.getItem('rainwatch')) || SEED;
let editingId = null;
let chart;
const form = $('#editor form');
const modal = new bootstrap.Modal('#editor');
const at = (station) => readings.filter((r) => r.station === station);

function persist() {
  localStorage.setItem('rainwatch', JSON.stringify(readings));
}

function drawOverview() {
  $('#total').textContent = mm(sum(readings));
  $('#average').textContent = mm(readings.length ? sum(readings) / readings.length : 0);
  $('#logged').textContent = readings.length;
  $('#warnings').innerHTML = readings
    .filter((r) => r.mm >= FLOOD_MM)
    .map((r) => `<div class="alert alert-warning py-2">Flood warning: ${mm(r.mm)} at ${r.station} on ${r.date}</div>`)
    .join('');
  chart?.destroy();
  chart = new Chart($('#chart'), {
    type: 'bar',
    data: {
      labels: STATIONS.map((s) => s.name),
      datasets: [{ label: 'Rainfall (mm)', data: STATIONS.map((s) => sum(at(s.name))), backgroundColor: 'steelblue' }],
    },
    options: { animation: false },
  });
}

function visibleReadings() {
  const station = $('#station-filter').value;
  return (station ? at(station) : [...readings]).sort((a, b) => b.date.localeCompare(a.date));
}

function drawReadings() {
  $('#rows').innerHTML = visibleReadings().map((r) => `
    <tr>
      <td>${r.date}</td><td>${r.station}</td><td>${escapeHtml(r.observer)}</td><td>${mm(r.mm)}</td>
      <td class="text-end">
        <button class="btn btn-sm btn-light" onclick="openEditor(${r.id})"><i class="bi bi-pencil"></i></button>
        <button class="btn btn-sm btn-light text-danger" onclick="removeReading(${r.id})"><i class="bi bi-trash"></i></button>
      </td>
    </tr>`).join('') || '<tr><td colspan="5" class="text-muted">Nothing logged yet.</td></tr>';
}

function drawStations() {
  $('#station-list').innerHTML = STATIONS.map((s, i) =>
    `<button class="list-group-item list-group-item-action" onclick="showStation(${i})">${s.name}</button>`).join('');
  $('#station-detail').textContent = 'Choose a station to see its history.';
}

function showStation(index) {
  const station = STATIONS[index];
  const history = at(station.name);
  $('#station-detail').innerHTML = `
    <h2 class="h4">${station.name}</h2>
    <p class="text-muted">${station.site}, ${station.height} m above sea level</p>
    <ul>${history.map((r) => `<li>${r.date}: ${mm(r.mm)} (${escapeHtml(r.observer)})</li>`).join('')}</ul>
    <strong>Station total: ${mm(sum(history))}</strong>`;
}

function openEditor(id) {
  editingId = id;
  const blank = { station: STATIONS[0].name, date: new Date().toISOString().slice(0, 10), observer: '', mm: '' };
  const reading = readings.find((r) => r.id === id) || blank;
  for (const key of Object.keys(blank)) form.elements[key].value = reading[key];
  $('#problem').textContent = '';
  modal.show();
}

function removeReading(id) {
  if (!confirm('Delete this reading?')) return;
  readings = readings.filter((r) => r.id !== id);
  persist();
  drawReadings();
}

function problemWith(entry) {
  if (!entry.observer) return 'Enter the observer’s name.';
  if (!entry.date) return 'Choose a date.';
  if (Number.isNaN(entry.mm) || entry.mm < 0) return 'Rainfall must be zero or more.';
  return '';
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  const entry = { ...fields, observer: fields.observer.trim(), mm: parseFloat(fields.mm) };
  $('#problem').textContent = problemWith(entry);
  if ($('#problem').textContent) return;
  const target = editingId;
  $('#save').disabled = true;
  setTimeout(() => {
    if (target) readings = readings.map((r) => (r.id === target ? { ...r, ...entry } : r));
    else readings = [{ id: Date.now(), ...entry }, ...readings];
    persist();
    $('#save').disabled = false;
    modal.hide();
    route();
  }, 450);
});

$('#export').onclick = () => {
  const lines = visibleReadings().map((r) => [r.date, r.station, `"${r.observer.replaceAll('"', '""')}"`, r.mm].join(','));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([['Date,Station,Observer,Rainfall', ...lines].join('\n')], { type: 'text/csv' }));
  link.download = 'rainfall.csv';
  link.click();
};

function route() {
  const views = { overview: drawOverview, readings: drawReadings, stations: drawStations };
  const current = views[location.hash.slice(1)] ? location.hash.slice(1) : 'overview';
  for (const name of Object.keys(views)) {
    $(`#view-${name}`).hidden = name !== current;
    $(`a[href="#${name}"]`).classList.toggle('active', name === current);
  }
  views[current]();
}

for (const { name } of STATIONS) {
  $('#station-filter').add(new Option(name));
  form.elements.station.add(new Option(name));
}
$('#station-filter').onchange = drawReadings;
$('#new').onclick = () => openEditor(null);
window.addEventListener('hashchange', route);
route();
