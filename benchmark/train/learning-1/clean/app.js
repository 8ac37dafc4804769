const $ = (selector, root = document) => root.querySelector(selector);
const esc = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const day = (iso) => new Date(iso + 'T12:00').toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
const students = USERS.filter((u) => u.role === 'student');

const db = JSON.parse(localStorage.getItem('homeroom')) || SEED;
let user = USERS.find((u) => u.username === localStorage.getItem('homeroom-user'));
let editing = null;
let toastTimer;

const save = () => localStorage.setItem('homeroom', JSON.stringify(db));
const isTeacher = () => user.role === 'teacher';
const workOf = (id, student) => db.submissions.find((s) => s.assignment === id && s.student === student);

function toast(message) {
  $('#toast').textContent = message;
  $('#toast').hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($('#toast').hidden = true), 2500);
}

function statusOf(a) {
  const work = workOf(a.id, user.username);
  if (!work) return 'To do';
  return work.score === null ? 'Handed in' : 'Graded';
}

function overall(student) {
  let earned = 0;
  let possible = 0;
  for (const a of db.assignments) {
    const work = workOf(a.id, student);
    if (!work || work.score === null) continue;
    earned += work.score;
    possible += a.points;
  }
  return { earned, possible, percent: possible ? Math.round((earned / possible) * 100) : null };
}

function listView() {
  const cards = db.assignments.map((a) => {
    const count = db.submissions.filter((s) => s.assignment === a.id).length;
    const side = isTeacher()
      ? `<span class="tag">${count} of ${students.length} handed in</span>
         <button title="Edit" onclick="openEditor(${a.id})">✏️</button>
         <button title="Delete" onclick="removeAssignment(${a.id})">🗑️</button>`
      : `<span class="tag">${statusOf(a)}</span>`;
    return `<div class="card row assignment">
      <div class="grow"><a href="#assignment/${a.id}">${esc(a.title)}</a>
      <div class="muted">Due ${day(a.due)} · ${a.points} points</div></div>${side}</div>`;
  });
  return `<div class="row"><h1 class="grow">Assignments</h1>
    ${isTeacher() ? '<button class="primary" onclick="openEditor()">+ New assignment</button>' : ''}</div>
    ${cards.join('') || '<p class="muted">No assignments yet.</p>'}`;
}

function markingPanel(a) {
  return '<h2>Student work</h2>' + students.map((s) => {
    const work = workOf(a.id, s.username);
    if (!work) return `<div class="card work"><b>${s.name}</b><p class="muted">Nothing handed in.</p></div>`;
    return `<form class="card work" novalidate onsubmit="grade(event, ${a.id}, '${s.username}')">
      <b>${s.name}</b> <span class="tag">${work.score === null ? 'Needs grading' : `Graded ${work.score} / ${a.points}`}</span>
      <p>${esc(work.text)}</p>
      <div class="row"><input name="score" type="number" placeholder="Score" value="${work.score ?? ''}"> / ${a.points}
      <button>Save grade</button><span class="error"></span></div></form>`;
  }).join('');
}

function answerPanel(a) {
  const work = workOf(a.id, user.username);
  if (work) {
    return `<div class="card work"><b>Your work</b> <span class="tag">${statusOf(a)}</span><p>${esc(work.text)}</p>
      <p class="muted">${work.score === null ? 'Waiting for your teacher.' : `Score: ${work.score} / ${a.points}`}</p></div>`;
  }
  return `<form class="card" onsubmit="handIn(event, ${a.id})">
    <label>Your answer <textarea name="answer" rows="6"></textarea></label>
    <p class="error"></p><button class="primary">Hand in</button></form>`;
}

function detailView(id) {
  const a = db.assignments.find((x) => x.id === id);
  if (!a) return listView();
  return `<a href="#assignments">‹ All assignments</a><h1>${esc(a.title)}</h1>
    <p class="muted">Due ${day(a.due)} · ${a.points} points</p><p>${esc(a.instructions)}</p>
    ${isTeacher() ? markingPanel(a) : answerPanel(a)}`;
}

function gradesView(order) {
  const rows = (isTeacher() ? students : [user]).map((s) => ({ ...s, ...overall(s.username) }));
  if (order === 'best') rows.sort((x, y) => (y.percent ?? -1) - (x.percent ?? -1));
  else rows.sort((x, y) => x.name.localeCompare(y.name));
  const sorter = `<select onchange="location.hash = 'grades/' + this.value">
    <option value="name">Sort by name</option>
    <option value="best" ${order === 'best' ? 'selected' : ''}>Highest overall first</option></select>`;
  return `<div class="row"><h1 class="grow">${isTeacher() ? 'Gradebook' : 'My grades'}</h1>${isTeacher() ? sorter : ''}</div>
    <table><thead><tr><th>Student</th>${db.assignments.map((a) => `<th>${esc(a.title)}<br><small>out of ${a.points}</small></th>`).join('')}
    <th>Points</th><th>Overall</th></tr></thead><tbody>
    ${rows.map((r) => `<tr><td>${r.name}</td> ${db.assignments.map((a) => `<td>${workOf(a.id, r.username)?.score ?? '–'}</td>`).join(' ')}
      <td>${r.earned} / ${r.possible}</td> <td><b>${r.percent === null ? '–' : r.percent + '%'}</b></td></tr>`).join('')}
    </tbody></table><p class="muted">Only graded work counts towards the overall percentage.</p>`;
}

function render() {
  $('#login').hidden = !!user;
  $('#shell').hidden = !user;
  if (!user) return;
  const [page, arg] = location.hash.slice(1).split('/');
  const waiting = db.submissions.filter((s) => s.score === null).length;
  $('#nav').innerHTML = `<a href="#assignments" class="${page === 'grades' ? '' : 'active'}">Assignments</a>
    <a href="#grades" class="${page === 'grades' ? 'active' : ''}">${isTeacher() ? 'Gradebook' : 'My grades'}</a>
    ${isTeacher() ? `<p class="waiting">${waiting} waiting to be graded</p>` : ''}`;
  $('#who').textContent = `${user.name} (${user.role})`;
  $('#view').innerHTML = page === 'grades' ? gradesView(arg) : page === 'assignment' ? detailView(Number(arg)) : listView();
}

function openEditor(id) {
  const form = $('#editor form');
  editing = db.assignments.find((a) => a.id === id);
  form.reset();
  $('.error', form).textContent = '';
  $('h2', form).textContent = editing ? 'Edit assignment' : 'New assignment';
  if (editing) {
    form.heading.value = editing.title;
    form.instructions.value = editing.instructions;
    form.due.value = editing.due;
    form.points.value = editing.points;
  }
  $('#editor').showModal();
}

function problemWith(values) {
  if (!values.title) return 'Give the assignment a title.';
  if (!values.due) return 'Choose a due date.';
  if (values.due !== editing?.due && values.due < new Date().toISOString().slice(0, 10)) return 'The due date cannot be in the past.';
  if (!(values.points > 0)) return 'Points must be more than zero.';
  if (db.submissions.some((s) => s.assignment === editing?.id && s.score > values.points)) return 'A student already has a higher score than that.';
  return '';
}

$('#editor form').onsubmit = (event) => {
  event.preventDefault();
  const form = event.target;
  const values = { title: form.heading.value.trim(), instructions: form.instructions.value.trim(), due: form.due.value, points: Number(form.points.value) };
  const problem = problemWith(values);
  $('.error', form).textContent = problem;
  if (problem) return;
  if (editing) Object.assign(editing, values);
  else db.assignments.push({ id: Math.max(0, ...db.assignments.map((a) => a.id)) + 1, ...values });
  save();
  $('#editor').close();
  toast('Assignment saved');
  render();
};

function removeAssignment(id) {
  if (!confirm('Delete this assignment and all the work handed in for it?')) return;
  db.assignments = db.assignments.filter((a) => a.id !== id);
  db.submissions = db.submissions.filter((s) => s.assignment !== id);
  save();
  render();
}

function handIn(event, id) {
  event.preventDefault();
  const text = event.target.answer.value.trim();
  if (!text) return ($('.error', event.target).textContent = 'Write your answer first.');
  db.submissions.push({ assignment: id, student: user.username, text, score: null });
  save();
  toast('Your work has been handed in');
  render();
}

function grade(event, id, student) {
  event.preventDefault();
  const { points } = db.assignments.find((a) => a.id === id);
  const score = parseFloat(event.target.score.value);
  if (!(score >= 0 && score <= points)) {
    $('.error', event.target).textContent = `Enter a score from 0 to ${points}.`;
    return;
  }
  workOf(id, student).score = score;
  save();
  toast('Grade saved');
  render();
}

$('#login').onsubmit = (event) => {
  event.preventDefault();
  const form = event.target;
  user = USERS.find((u) => u.username === form.username.value.trim().toLowerCase() && u.password === form.password.value);
  $('.error', form).textContent = user ? '' : 'Wrong username or password.';
  if (!user) return;
  localStorage.setItem('homeroom-user', user.username);
  form.reset();
  location.hash = 'assignments';
  render();
};

$('#logout').onclick = () => {
  user = null;
  localStorage.removeItem('homeroom-user');
  render();
};

window.addEventListener('hashchange', render);
render();
