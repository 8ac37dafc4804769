const q = s => document.querySelector(s);
const read = (key, fallback) => JSON.parse(localStorage.getItem('md:' + key)) || fallback;
const write = (key, value) => localStorage.setItem('md:' + key, JSON.stringify(value));
const plain = s => s.replace(/[<>&]/g, c => `&#${c.charCodeAt(0)};`);

const page = document.body.dataset.page;
const session = read('session', null);
const profileKey = 'profile:' + (session ? session.email : 'guest');
const profile = read(profileKey, { xp: 0, wrong: [], played: [], owned: [], stars: [], notes: [] });

function earn(points) {
  profile.xp += points;
  write(profileKey, profile);
  sidebar();
}
function mark(i, choice) {
  const right = QUESTIONS[i].key === choice;
  profile.wrong = profile.wrong.filter(n => n !== i).concat(right ? [] : [i]);
  earn(right ? 10 : 2);
  return right;
}
function logout() {
  write('session', null);
  location.href = 'login.html';
}
function sidebar() {
  const links = { index: 'Bank', mock: 'Mock', wrong: 'Wrong', search: 'Search', videos: 'Videos', me: 'Me' };
  q('aside').innerHTML = `<h2>MedDrill</h2><p id="badge">${session ? plain(session.nick) : 'Guest'} · ${profile.xp} XP</p>` +
    Object.entries(links).map(([file, text]) => `<a href="${file}.html" class="${file === page ? 'here' : ''}">${text}</a>`).join('') +
    (session ? '<button onclick="logout()">Logout</button>' : '<a href="login.html">Login</a><a href="register.html">Register</a>');
}
const answerCard = item => `<div class="card"><h3>${item.stem}</h3>Answer: ${item.options[item.key]}</div>`;
const unlocked = course => !course.price || profile.owned.includes(course.name);

const pages = {
  index() {
    const stars = new Set(), notes = {}, answers = {};
    const form = q('#noteForm');
    let noting;
    const draw = () => {
      q('#questions').innerHTML = QUESTIONS.map((item, i) => !['All', item.subject].includes(q('#subject').value) ? '' : `
        <div class="card" data-i="${i}"><small>${item.subject}</small><h3>${item.stem}</h3>
          ${item.options.map((o, n) => `<button data-n="${n}" ${answers[i] ? 'disabled' : ''}>${o}</button>`).join('')}
          <p class="verdict">${answers[i] || ''}</p>
          <button title="Collect">${stars.has(i) ? '★' : '☆'}</button><button title="Note">✎</button> <i>${plain(notes[i] || '')}</i>
        </div>`).join('');
    };
    const noteView = on => { form.hidden = !on; q('#bank').hidden = on; };
    q('#subject').onchange = draw;
    q('#questions').onclick = ({ target }) => {
      if (target.tagName !== 'BUTTON') return;
      const i = +target.closest('.card').dataset.i, item = QUESTIONS[i];
      if (target.title === 'Collect') stars.delete(i) || stars.add(i);
      else if (target.title === 'Note') {
        noting = i;
        form.querySelector('h3').textContent = item.stem;
        form.note.value = notes[i] || '';
        noteView(true);
      } else answers[i] = mark(i, +target.dataset.n) ? 'Correct' : 'Wrong. Answer: ' + item.options[item.key];
      draw();
    };
    form.onsubmit = e => { e.preventDefault(); notes[noting] = form.note.value; noteView(false); draw(); };
    form.onreset = () => noteView(false);
    draw();
  },
  wrong() {
    q('#missed').innerHTML = profile.wrong.map(i => answerCard(QUESTIONS[i])).join('') || 'None.';
  },
  mock() {
    const picks = [0, 2, 4, 5];
    q('#paper .deck').innerHTML = picks.map(i => `<div class="card"><h3>${QUESTIONS[i].stem}</h3>` +
      QUESTIONS[i].options.map((o, n) => `<label><input type="radio" name="q${i}" value="${n}"> ${o}</label>`).join('') + '</div>').join('');
    q('#paper').onsubmit = e => {
      e.preventDefault();
      const given = picks.filter(i => e.target['q' + i].value !== '');
      const right = given.filter(i => mark(i, +e.target['q' + i].value)).length;
      q('#score').innerHTML = `<h3>Score ${right} / ${picks.length}</h3><p>${given.length - right} wrong, ${picks.length - given.length} blank</p><a href="mock.html">Retry</a>`;
      q('#score').hidden = false;
      e.target.hidden = true;
    };
  },
  search() {
    q('#textSearch').onsubmit = e => {
      e.preventDefault();
      const term = e.target.term.value.trim().toLowerCase();
      q('#found').innerHTML = QUESTIONS.filter(item => item.stem.toLowerCase().indexOf(term)).map(answerCard).join('') || 'No match.';
    };
    q('#photo').onchange = () => { q('#found').textContent = 'Photo uploaded.'; };
  },
  videos() {
    const toggle = q('#player button');
    let course, seconds = 0, running = false;
    const paint = () => {
      q('#elapsed').textContent = `${course.kind === 'Live' ? '● LIVE' : running ? 'Playing' : 'Stopped'} ${seconds}s${course.kind === 'Live' ? '' : ' / 180s'}`;
      q('polyline').setAttribute('points', Array.from({ length: 61 }, (_, x) => `${x * 10},${[50, 50, 44, 50, 8, 80, 50, 50, 40, 50, 50][(x + seconds) % 11]}`).join(' '));
      toggle.textContent = running ? '⏸' : '▶';
      toggle.title = running ? 'Pause' : 'Resume';
    };
    toggle.onclick = () => { running = !running; if (course.kind !== 'Live') seconds %= 180; paint(); };
    setInterval(() => {
      if (!running) return;
      if (++seconds >= 180 && course.kind !== 'Live') running = false;
      paint();
    }, 1000);
    q('#courses').innerHTML = COURSES.map((c, i) => `<div class="card"><h3>${c.name}</h3><p>${c.kind} · ${unlocked(c) ? 'Open' : 'Locked, $' + c.price}</p>
      <button value="${i}" title="${unlocked(c) ? 'Play' : 'Unlock'}">${unlocked(c) ? '▶' : '🔒'}</button></div>`).join('');
    q('#courses').onclick = ({ target }) => {
      if (target.tagName !== 'BUTTON') return;
      if (!unlocked(COURSES[target.value])) { location.href = 'pay.html?course=' + target.value; return; }
      course = COURSES[target.value];
      seconds = 0;
      running = true;
      profile.played = [course.name, ...profile.played.filter(name => name !== course.name)];
      earn(5);
      q('#player h3').textContent = course.name;
      q('#player').hidden = false;
      paint();
    };
  },
  pay() {
    const course = COURSES[new URLSearchParams(location.search).get('course') || 3];
    q('#pay h3').textContent = `${course.name} · $${course.price}`;
    q('#pay').onsubmit = e => {
      e.preventDefault();
      profile.owned.push(course.name);
      alert('Paid');
      location.href = 'videos.html';
    };
  },
  me() {
    const block = (id, title, lines) => `<div class="card" id="${id}"><h3>${title}</h3>${lines.map(l => `<p>${plain(l)}</p>`).join('') || 'None.'}</div>`;
    q('#centre').innerHTML =
      block('xp', 'Experience', [`${profile.xp} XP`, `Level ${Math.floor(profile.xp / 50) + 1}`]) +
      block('mine', 'Courses', COURSES.filter(unlocked).map(c => c.name)) +
      block('stars', 'Collections', profile.stars) +
      block('notes', 'Notes', profile.notes) +
      block('played', 'Playback', profile.played);
  },
  register() {
    q('#register').onsubmit = e => {
      e.preventDefault();
      const user = { nick: e.target.nick.value.trim(), email: e.target.email.value.trim().toLowerCase(), pw: e.target.pw.value };
      const users = read('users', []);
      const error = !user.nick ? 'Name required.'
        : !/^[^@\s]+@[^@\s]+\.\w{2,}$/.test(user.email) ? 'Invalid email.'
        : user.pw.trim().length < 6 ? 'Password too short.'
        : users.some(u => u.email === user.email) ? 'Email taken.' : '';
      q('.msg').textContent = error;
      if (error) return;
      write('users', [...users, user]);
      location.href = 'login.html?new';
    };
  },
  login() {
    if (location.search) q('.msg').textContent = 'Registered. Please log in.';
    q('#login').onsubmit = e => {
      e.preventDefault();
      const user = read('users', []).find(u => u.email === e.target.email.value.trim().toLowerCase() && u.pw === e.target.pw.value);
      if (!user) { q('.msg').textContent = 'Wrong email or password.'; return; }
      write('session', { nick: user.nick, email: user.email });
      location.href = 'index.html';
    };
  }
};
sidebar();
pages[page]();
