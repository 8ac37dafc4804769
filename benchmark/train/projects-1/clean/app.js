const STATUSES = ['To do', 'In progress', 'Done'];
const TEAMS = ['Set', 'Costumes', 'Lighting', 'Publicity'];

const DEFAULT_CREW = [
  { name: 'Amara Osei', year: 'Year 11' },
  { name: 'Felix Dunn', year: 'Year 10' },
  { name: 'Mina Kovac', year: 'Year 9' },
  { name: 'Mr Halloran', year: 'Staff' },
];

const DEFAULT_TASKS = [
  { id: 1, summary: 'Paint the clock tower flat', team: 'Set', owner: 'Felix Dunn', hours: 6, status: 'To do' },
  { id: 2, summary: 'Hem the chorus cloaks', team: 'Costumes', owner: 'Amara Osei', hours: 4, status: 'To do' },
  { id: 3, summary: 'Print the programmes', team: 'Publicity', owner: 'Mina Kovac', hours: 2, status: 'To do' },
  { id: 4, summary: 'Plot cues for act two', team: 'Lighting', owner: 'Mr Halloran', hours: 5, status: 'In progress' },
  { id: 5, summary: 'Build the workshop bench', team: 'Set', owner: 'Felix Dunn', hours: 8, status: 'In progress' },
  { id: 6, summary: 'Measure the cast', team: 'Costumes', owner: 'Amara Osei', hours: 3, status: 'Done' },
  { id: 7, summary: 'Paint the foyer banner', team: 'Publicity', owner: 'Mina Kovac', hours: 7, status: 'Done' },
];

const load = (key, fallback) => JSON.parse(localStorage.getItem(key)) || structuredClone(fallback);
let tasks = load('backstage.tasks', DEFAULT_TASKS);
let crew = load('backstage.crew', DEFAULT_CREW);
let editingId = null;

const $ = (selector) => document.querySelector(selector);
const form = $('#task-form');

function escapeHtml(text) {
  const div = document.createElement('div');
  div.textContent = text;
  return div.innerHTML;
}

function options(values) {
  return values.map((v) => `<option>${escapeHtml(v)}</option>`).join('');
}

function commit() {
  localStorage.setItem('backstage.tasks', JSON.stringify(tasks));
  localStorage.setItem('backstage.crew', JSON.stringify(crew));
  render();
}

// ---------- Rendering ----------

function visibleTasks() {
  const query = $('#search').value.trim().toLowerCase();
  const team = $('#team-filter').value;
  return tasks.filter((t) => t.summary.toLowerCase().includes(query) && (!team || t.team === team));
}

function cardHtml(task) {
  const step = STATUSES.indexOf(task.status);
  return `
    <div class="card" draggable="true" data-id="${task.id}">
      <span class="tag">${task.team}</span>
      <h4>${escapeHtml(task.summary)}</h4>
      <footer>
        <span>${escapeHtml(task.owner)} · ${task.hours} h</span>
        ${step > 0 ? `<button class="prev" onclick="moveTask(${task.id}, ${step - 1})">←</button>` : ''}
        ${step < 2 ? `<button class="next" onclick="moveTask(${task.id}, ${step + 1})">→</button>` : ''}
        <button class="edit" onclick="openModal(${task.id})">✏️</button>
        <button class="remove" onclick="deleteTask(${task.id})">🗑️</button>
      </footer>
    </div>`;
}

function renderBoard() {
  const shown = visibleTasks();
  $('#columns').innerHTML = STATUSES.map((status, i) => {
    const cards = shown.filter((t) => t.status === status);
    return `
      <div class="column" data-step="${i}">
        <h3>${status} <span class="count">${cards.length}</span></h3>
        ${cards.map(cardHtml).join('') || '<p class="empty">Nothing here</p>'}
      </div>`;
  }).join('');
  const done = tasks.filter((t) => t.status === 'Done').length;
  $('#progress').textContent = `${done} of ${tasks.length} tasks done`;
}

function renderCrew() {
  const open = tasks.filter((t) => t.status !== 'Done');
  const hours = (list) => list.reduce((total, t) => total + t.hours, 0);
  $('#crew-rows').innerHTML = crew.map((member) => {
    const own = open.filter((t) => t.owner === member.name);
    return `<tr><td>${escapeHtml(member.name)}</td> <td>${member.year}</td> <td>${own.length}</td> <td>${hours(own)} h</td></tr>`;
  }).join('');
  $('#crew-total').innerHTML = `<tr><td colspan="2">Total</td> <td>${open.length}</td> <td>${hours(open)} h</td></tr>`;
}

function render() {
  const view = location.hash === '#crew' ? 'crew' : 'board';
  $('#board-view').hidden = view !== 'board';
  $('#crew-view').hidden = view !== 'crew';
  document.querySelectorAll('nav a').forEach((a) => a.classList.toggle('active', a.hash === `#${view}`));
  renderBoard();
  renderCrew();
}

// ---------- Tasks ----------

function openModal(id) {
  const task = tasks.find((t) => t.id === id);
  editingId = task ? id : null;
  form.owner.innerHTML = options(crew.map((m) => m.name));
  form.reset();
  if (task) {
    for (const field of ['summary', 'team', 'owner', 'hours', 'status']) form[field].value = task[field];
  }
  $('#modal-title').textContent = task ? 'Edit task' : 'New task';
  $('#task-error').textContent = '';
  $('#modal').hidden = false;
  form.summary.focus();
}

function validate(values) {
  if (!values.summary) return 'Please describe the task.';
  if (!(values.hours > 0)) return 'Hours must be more than zero.';
  return '';
}

function saveTask() {
  const values = {
    summary: form.summary.value.trim(),
    team: form.team.value,
    owner: form.owner.value,
    hours: Number(form.hours.value),
    status: form.status.value,
  };
  const problem = validate(values);
  $('#task-error').textContent = problem;
  if (problem) return;
  if (editingId) {
    tasks = tasks.map((t) => (t.id === editingId ? { ...t, ...values } : t));
  } else {
    tasks.push({ id: Math.max(0, ...tasks.map((t) => t.id)) + 1, ...values });
  }
  $('#modal').hidden = true;
  commit();
}

function moveTask(id, step) {
  const task = tasks.find((t) => t.id === id);
  if (!task) return;
  task.status = STATUSES[step];
  commit();
}

function deleteTask(id) {
  const task = tasks.find((t) => t.id === id);
  if (!confirm(`Delete "${task.summary}"?`)) return;
  tasks = tasks.filter((t) => t.id !== id);
  commit();
}

// ---------- Events ----------

form.addEventListener('submit', (e) => {
  e.preventDefault();
  saveTask();
});

$('#crew-form').addEventListener('submit', (e) => {
  e.preventDefault();
  const name = e.target.member.value.trim();
  const taken = crew.some((m) => m.name.toLowerCase() === name.toLowerCase());
  $('#crew-error').textContent = !name ? 'Please enter a name.' : taken ? 'They are already on the crew.' : '';
  if (!name || taken) return;
  crew.push({ name, year: e.target.year.value });
  e.target.reset();
  commit();
});

$('#columns').addEventListener('dragstart', (e) => e.dataTransfer.setData('text/plain', e.target.dataset.id));
$('#columns').addEventListener('dragover', (e) => e.preventDefault());
$('#columns').addEventListener('drop', (e) => {
  e.preventDefault();
  const column = e.target.closest('.column');
  if (column) moveTask(Number(e.dataTransfer.getData('text/plain')), Number(column.dataset.step));
});

$('#new-task').addEventListener('click', () => openModal());
$('#cancel').addEventListener('click', () => ($('#modal').hidden = true));
$('#search').addEventListener('input', renderBoard);
$('#team-filter').addEventListener('change', renderBoard);
window.addEventListener('hashchange', render);

$('#team-filter').innerHTML = '<option value="">All teams</option>' + options(TEAMS);
form.team.innerHTML = options(TEAMS);
form.status.innerHTML = options(STATUSES);
render();
