const EXPERIMENTS = ['Yeast growth', 'Soil microbes', 'Enzyme assay'];
const state = JSON.parse(localStorage.getItem('benchtime')) || {
  tasks: [
    { id: 1, title: 'Pour agar plates', experiment: 'Yeast growth', due: '2026-03-19', done: false },
    { id: 2, title: 'Extract DNA from cores', experiment: 'Soil microbes', due: '2026-03-17', done: false },
    { id: 3, title: 'Calibrate pipettes', experiment: 'Enzyme assay', due: '2026-03-12', done: true },
    { id: 4, title: 'Run standard curve', experiment: 'Enzyme assay', due: '2026-04-02', done: false },
    { id: 5, title: 'Count colonies', experiment: 'Yeast growth', due: '2026-03-24', done: false },
  ],
  log: [
    { id: 6, title: 'Media preparation', experiment: 'Yeast growth', hours: 2 },
    { id: 7, title: 'Sieving samples', experiment: 'Soil microbes', hours: 3 },
    { id: 8, title: 'Plate reader run', experiment: 'Enzyme assay', hours: 4 },
  ],
  notes: [
    { id: 9, title: 'Incubator drift', text: 'The lower shelf runs two degrees warm.' },
    { id: 10, title: 'Buffer recipe', text: 'Phosphate buffer keeps for one month in the cold room.' },
    { id: 11, title: 'Core depths', text: 'Plots A to C were sampled at ten centimetres.' },
  ],
};
const FORMS = {
  tasks: { noun: 'task', fields: [['title', 'Task', 'text'], ['experiment', 'Experiment', 'select'], ['due', 'Due date', 'date']] },
  log: { noun: 'time entry', fields: [['title', 'Activity', 'text'], ['experiment', 'Experiment', 'select'], ['hours', 'Hours', 'number']] },
  notes: { noun: 'note', fields: [['title', 'Title', 'text'], ['text', 'Note', 'textarea']] },
};
const editor = document.getElementById('editor');
let order = 'added';
let query = '';
let toastTimer;

const esc = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const currentView = () => location.hash.slice(1) || 'tasks';
const sumHours = (entries) => +entries.reduce((sum, entry) => sum + Number(entry.hours), 0).toFixed(2);
const persist = () => localStorage.setItem('benchtime', JSON.stringify(state));

function toast(message) {
  const box = document.getElementById('toast');
  box.textContent = message;
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { box.hidden = true; }, 4000);
}

function heading(title, kind) {
  return `<div class="bar"><h1>${title}</h1><button onclick="openEditor('${kind}')">+ New ${FORMS[kind].noun}</button></div>`;
}

function actions(kind, id) {
  return `<button class="plain" title="Edit" onclick="openEditor('${kind}', ${id})">✎</button>
    <button class="plain" title="Delete" onclick="removeItem('${kind}', ${id})">✕</button>`;
}

function noteList() {
  return state.notes
    .filter((note) => `${note.title} ${note.text}`.toLowerCase().includes(query.trim().toLowerCase()))
    .map((note) => `<div class="item"><div class="grow"><b>${esc(note.title)}</b> <small>${esc(note.text)}</small></div>${actions('notes', note.id)}</div>`)
    .join('') || '<p>No notes found.</p>';
}

const views = {
  tasks() {
    const tasks = [...state.tasks];
    if (order === 'due') tasks.sort((a, b) => a.due.localeCompare(b.due));
    return `${heading('Lab tasks', 'tasks')}
      Sort by <select onchange="order = this.value; render()">
        <option value="added">Date added</option>
        <option value="due" ${order === 'due' ? 'selected' : ''}>Due date</option>
      </select>
      ${tasks.map((task) => `
        <div class="item ${task.done ? 'done' : ''}">
          <input type="checkbox" ${task.done ? 'checked' : ''} onchange="toggleTask(${task.id})">
          <div class="grow"><b>${esc(task.title)}</b> <small>${task.experiment} · due ${task.due}</small></div>
          ${actions('tasks', task.id)}
        </div>`).join('')}`;
  },
  log() {
    return `${heading('Time log', 'log')}
      ${state.log.map((entry) => `
        <div class="item">
          <div class="grow"><b>${esc(entry.title)}</b> <small>${entry.experiment}</small></div>
          <span>${Number(entry.hours)} h</span> ${actions('log', entry.id)}
        </div>`).join('')}
      <h3 id="total">Total: ${sumHours(state.log)} hours</h3>`;
  },
  notes() {
    return `${heading('Notebook', 'notes')}
      <input placeholder="Search notes" value="${esc(query)}" oninput="searchNotes(this.value)">
      <div id="notes">${noteList()}</div>`;
  },
  summary() {
    const open = state.tasks.filter((task) => !task.done).length;
    return `<h1>Summary</h1>
      <div class="bar">
        <div class="stat">Open tasks <b>${open}</b></div>
        <div class="stat">Finished tasks <b>${state.tasks.length - open}</b></div>
        <div class="stat">Hours logged <b>${sumHours(state.log)}</b></div>
      </div>
      <h2>Hours per experiment</h2>
      ${EXPERIMENTS.map((name) => {
        const entries = state.log.filter((entry) => entry.experiment === name);
        return `<div class="item"><span class="grow">${name}</span> <b>${sumHours(entries)} h</b></div>`;
      }).join('')}`;
  },
};

function searchNotes(text) {
  query = text;
  document.getElementById('notes').innerHTML = noteList();
}

function control(name, type, value = '') {
  if (type === 'textarea') return `<textarea name="${name}" rows="4">${esc(value)}</textarea>`;
  if (type === 'select') {
    return `<select name="${name}">${EXPERIMENTS.map((option) => `<option ${option === value ? 'selected' : ''}>${option}</option>`).join('')}</select>`;
  }
  return `<input name="${name}" type="${type}" value="${esc(value)}">`;
}

function validate(kind, values) {
  const missing = FORMS[kind].fields.find(([name]) => !values[name].trim());
  if (missing) return `${missing[1]} cannot be empty.`;
  if (kind === 'log' && Number(values.hours) <= 0) return 'Hours must be more than zero.';
  return '';
}

function openEditor(kind, id) {
  const { noun, fields } = FORMS[kind];
  const existing = state[kind].find((item) => item.id === id);
  editor.innerHTML = `
    <form novalidate>
      <h2>${existing ? 'Edit' : 'New'} ${noun}</h2>
      ${fields.map(([name, label, type]) => `<label>${label}</label>${control(name, type, existing?.[name])}`).join('')}
      <p class="problem"></p>
      <button type="button" class="plain" onclick="editor.close()">Cancel</button>
      <button type="submit">Save</button>
    </form>`;
  editor.querySelector('form').onsubmit = (event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target));
    const problem = validate(kind, values);
    editor.querySelector('.problem').textContent = problem;
    if (problem) return;
    if (existing) Object.assign(existing, values);
    else state[kind].push({ id: Date.now(), ...values });
    persist();
    editor.close();
    render();
    toast(`Your ${noun} was saved.`);
  };
  editor.showModal();
}

function toggleTask(id) {
  const task = state.tasks.find((item) => item.id === id);
  task.done = !task.done;
  persist();
  render();
}

function removeItem(kind, id) {
  if (!confirm(`Delete this ${FORMS[kind].noun} for good?`)) return;
  state[kind] = state[kind].filter((item) => item.id !== id);
  persist();
  render();
}

function render() {
  document.getElementById('view').innerHTML = views[currentView()]();
  document.querySelectorAll('.tab').forEach((tab) => tab.classList.toggle('active', tab.dataset.view === currentView()));
}

document.querySelectorAll('.tab').forEach((tab) => {
  tab.onclick = () => { location.hash = tab.dataset.view; };
});
window.addEventListener('hashchange', render);
render();
