const state = JSON.parse(localStorage.getItem('tandem-town')) || SEED;
let openChat = null;
let snackTimer;

const $ = (id) => document.getElementById(id);
const person = (id) => state.people.find((p) => p.id === id);
const esc = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const avatar = (p) => `<span class="avatar" style="background:hsl(${p.id * 55} 70% 85%)">${esc(p.name[0])}</span>`;
const seatsLeft = (m) => m.seats - m.others - (m.going ? 1 : 0);

function commit() {
  localStorage.setItem('tandem-town', JSON.stringify(state));
  render();
}

function snack(text) {
  $('snackbar').textContent = text;
  $('snackbar').className = 'show';
  clearTimeout(snackTimer);
  snackTimer = setTimeout(() => ($('snackbar').className = ''), 3000);
}

function showPage(name) {
  document.querySelectorAll('.page').forEach((el) => el.classList.toggle('active', el.id === name));
  document.querySelectorAll('.tabs li').forEach((el) => el.classList.toggle('active', el.dataset.page === name));
}

// Discover
function personAction(p) {
  if (p.status === 'partner') return `<button class="btn ghost" onclick="startChat(${p.id})">Message</button>`;
  if (p.status === 'incoming') return `<button class="btn ghost" onclick="showPage('partners')">Answer request</button>`;
  if (p.status === 'sent') return `<button class="btn ghost" onclick="setStatus(${p.id}, 'none')">Requested · undo</button>`;
  return `<button class="btn" onclick="setStatus(${p.id}, 'sent')">Send request</button>`;
}

function renderPeople() {
  const language = $('languageFilter').value;
  const people = state.people.filter((p) => !language || p.speaks === language);
  $('people').innerHTML = people.map((p) => `
    <div class="card">
      <div class="line">${avatar(p)}<h3>${esc(p.name)}</h3></div>
      <div><span class="chip">Speaks ${p.speaks}</span> <span class="chip alt">Learning ${p.learns}</span></div>
      <p>${esc(p.bio)}</p>
      ${personAction(p)}
    </div>`).join('') || '<p class="hint">No native speakers of that language yet.</p>';
}

function setStatus(id, status) {
  person(id).status = status;
  commit();
}

// Partners and chat
function renderPartners() {
  const incoming = state.people.filter((p) => p.status === 'incoming');
  const partners = state.people.filter((p) => p.status === 'partner');
  $('requestBadge').textContent = incoming.length || '';
  $('requests').innerHTML = incoming.map((p) => `
    <div class="line request">
      ${avatar(p)}<span class="fill">${esc(p.name)}</span>
      <button class="round yes" title="Accept" onclick="setStatus(${p.id}, 'partner')">✓</button>
      <button class="round" title="Decline" onclick="setStatus(${p.id}, 'none')">✕</button>
    </div>`).join('') || '<p class="hint">No requests waiting.</p>';
  $('partnerTitle').textContent = `My partners (${partners.length})`;
  $('partnerList').innerHTML = partners.map((p) => `
    <div class="line partner ${p.id === openChat ? 'current' : ''}" onclick="startChat(${p.id})">
      ${avatar(p)}<span class="fill">${esc(p.name)}</span><small>${p.speaks}</small>
    </div>`).join('');
}

function startChat(id) {
  openChat = id;
  showPage('partners');
  render();
}

function renderChat() {
  if (!openChat) {
    $('chat').innerHTML = '<p class="hint">Choose a partner to start chatting.</p>';
    return;
  }
  const thread = state.messages.filter((m) => m.partner === openChat);
  $('chat').innerHTML = `
    <h3>${esc(person(openChat).name)}</h3>
    <div class="thread">${thread.map((m) => `<div class="bubble ${m.mine ? 'mine' : ''}">${esc(m.text)}</div>`).join('')}</div>
    <form class="line" onsubmit="sendMessage(event)">
      <input id="messageInput" placeholder="Write a message" autocomplete="off">
      <button class="round yes">➤</button>
    </form>`;
}

function sendMessage(event) {
  event.preventDefault();
  const text = $('messageInput').value.trim();
  if (!text) return;
  state.messages.push({ partner: openChat, mine: true, text });
  commit();
  $('messageInput').focus();
}

// Meetups
function meetupAction(m) {
  if (!m.host) return '<span class="hint">You are hosting</span>';
  if (m.going) return `<button class="btn ghost" onclick="rsvp(${m.id})">Leave</button>`;
  if (seatsLeft(m) <= 0) return '<button class="btn" disabled>Full</button>';
  return `<button class="btn" onclick="rsvp(${m.id})">Join</button>`;
}

function renderMeetups() {
  const meetups = [...state.meetups].sort((a, b) => a.date.localeCompare(b.date));
  $('meetupList').innerHTML = meetups.map((m) => `
    <div class="card">
      <small>${new Date(m.date + 'T12:00').toDateString()}</small>
      <h3>${esc(m.title)}</h3>
      <p>☕ ${esc(m.cafe)} · hosted by ${esc(m.host ? person(m.host).name : state.me.name)}</p>
      <div><span class="chip">${m.others + (m.going ? 1 : 0)} of ${m.seats} going</span> <span class="chip alt">Seats left: ${seatsLeft(m)}</span></div>
      ${meetupAction(m)}
    </div>`).join('');
}

function rsvp(id) {
  const meetup = state.meetups.find((m) => m.id === id);
  meetup.going = !meetup.going;
  commit();
  snack(meetup.going ? `Your seat at ${meetup.cafe} is confirmed` : 'You gave up your seat');
}

$('hostBtn').onclick = () => {
  $('hostForm').reset();
  $('hostError').textContent = '';
  $('hostDialog').showModal();
};
$('hostCancel').onclick = () => $('hostDialog').close();

$('hostForm').onsubmit = (event) => {
  event.preventDefault();
  const form = event.target;
  const title = form.topic.value.trim();
  const cafe = form.cafe.value.trim();
  const seats = Number(form.seats.value);
  let error = '';
  if (!title || !cafe) error = 'A meetup needs a title and a café.';
  else if (form.date.value < new Date().toISOString().slice(0, 10)) error = 'That date has already passed.';
  else if (seats < 2) error = 'Offer at least two seats.';
  $('hostError').textContent = error;
  if (error) return;
  const id = Math.max(...state.meetups.map((m) => m.id)) + 1;
  state.meetups.push({ id, title, cafe, date: form.date.value, seats, others: 0, host: null, going: true });
  $('hostDialog').close();
  commit();
  snack('Meetup published');
};

// Profile
$('profileForm').onsubmit = (event) => {
  event.preventDefault();
  const form = event.target;
  const name = form.displayName.value.trim();
  if (!name) return snack('Please enter a display name');
  state.me = { name, speaks: form.speaks.value, learns: form.learns.value, bio: form.bio.value.trim() };
  commit();
  snack('Profile saved');
};

function render() {
  $('whoami').textContent = `${state.me.name} · learning ${state.me.learns}`;
  renderPeople();
  renderPartners();
  renderChat();
  renderMeetups();
}

function init() {
  document.querySelectorAll('.languages, #languageFilter').forEach((select) => {
    LANGUAGES.forEach((language) => select.add(new Option(language)));
  });
  document.querySelectorAll('.tabs li').forEach((tab) => (tab.onclick = () => showPage(tab.dataset.page)));
  $('languageFilter').onchange = renderPeople;
  const form = $('profileForm');
  form.displayName.value = state.me.name;
  form.speaks.value = state.me.speaks;
  form.learns.value = state.me.learns;
  form.bio.value = state.me.bio;
  render();
}

init();
