const view = document.getElementById('view');
const load = (key, fallback) => JSON.parse(localStorage.getItem(key)) || fallback;
const save = (key, value) => localStorage.setItem(key, JSON.stringify(value));

let reservations = load('wren.reservations', SEED_RESERVATIONS);
let entries = load('wren.entries', SEED_ENTRIES);
let draft = null;

const esc = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const roomById = (id) => ROOMS.find((room) => room.id === id);
const isoDay = (offset) => new Date(Date.now() + offset * 864e5).toISOString().slice(0, 10);
const pretty = (iso) => new Date(iso + 'T12:00').toLocaleDateString('en-US', { month: 'short', day: 'numeric', year: 'numeric' });
const picture = (room) => `<div class="picture" style="--hue:${room.hue}">${room.icon}</div>`;

function quote(stay) {
  const nights = Math.round((new Date(stay.to) - new Date(stay.from)) / 864e5);
  const lodging = nights * roomById(stay.room).rate;
  const meals = stay.breakfast ? BREAKFAST * stay.guests * nights : 0;
  return { nights, lodging, meals, total: lodging + meals };
}

function bill(stay) {
  const q = quote(stay);
  return `<div class="bill">
    <p><span>Room: ${q.nights} night(s) × $${roomById(stay.room).rate}</span><span>$${q.lodging}</span></p>
    ${stay.breakfast ? `<p><span>Breakfast for ${stay.guests}</span><span>$${q.meals}</span></p>` : ''}
    <p class="total"><span>Total</span><span>$${q.total}</span></p>
  </div>`;
}

function updateCount() {
  document.getElementById('count').textContent = reservations.length;
}

function showError(message) {
  view.querySelector('.error').textContent = message;
}

function showRooms() {
  view.innerHTML = `
    <section class="hero"><h1>Six rooms, one orchard, no hurry</h1><p>A family-run guesthouse. Book direct for our best rate.</p></section>
    <div class="filter">Guests
      <select id="party">
        <option value="0">Any number</option>
        ${[1, 2, 3, 4, 5].map((n) => `<option value="${n}">${n} guest${n > 1 ? 's' : ''}</option>`).join('')}
      </select>
    </div>
    <div class="rooms"></div>`;
  const party = document.getElementById('party');
  party.onchange = () => {
    view.querySelector('.rooms').innerHTML = ROOMS.filter((room) => room.sleeps >= Number(party.value)).map((room) => `
      <a class="room" href="#room/${room.id}">
        ${picture(room)}
        <h3>${room.name}</h3>
        <p>Sleeps ${room.sleeps} · <b>$${room.rate}</b> a night</p>
      </a>`).join('');
  };
  party.onchange();
}

function showRoom(id) {
  const room = roomById(id);
  if (!room) return showRooms();
  view.innerHTML = `
    <a href="#rooms">← All rooms</a>
    <section class="detail">
      ${picture(room)}
      <div>
        <h1>${room.name}</h1>
        <p>${room.about}</p>
        <ul>${room.perks.map((perk) => `<li>${perk}</li>`).join('')}</ul>
        <p class="rate">Sleeps ${room.sleeps} · <b>$${room.rate}</b> a night</p>
        <button id="reserve">Reserve this room</button>
      </div>
    </section>`;
  document.getElementById('reserve').onclick = () => {
    draft = { room: id, from: isoDay(7), to: isoDay(9), guests: 1, breakfast: false, name: '', email: '' };
    stayStep();
  };
}

function wizard(step, body, label, onBack, onNext) {
  view.innerHTML = `
    <form class="panel" novalidate>
      <h2>Reserve the ${roomById(draft.room).name}</h2>
      <ol class="steps">${['Your stay', 'Your details', 'Review'].map((name, i) => `<li class="${i === step ? 'current' : ''}">${name}</li>`).join('')}</ol>
      ${body}
      <p class="error"></p>
      <div class="buttons"><button type="button" class="quiet">Back</button><button type="submit">${label}</button></div>
    </form>`;
  const form = view.querySelector('form');
  form.querySelector('.quiet').onclick = onBack;
  form.onsubmit = (event) => {
    event.preventDefault();
    onNext(form.elements);
  };
}

function stayStep() {
  const room = roomById(draft.room);
  const options = Array.from({ length: room.sleeps }, (_, i) => `<option ${draft.guests === i + 1 ? 'selected' : ''}>${i + 1}</option>`);
  wizard(0, `
    <label>Check-in <input type="date" name="from" value="${draft.from}"></label>
    <label>Check-out <input type="date" name="to" value="${draft.to}"></label>
    <label>Guests <select name="guests">${options.join('')}</select></label>
    <label class="tick"><input type="checkbox" name="breakfast" ${draft.breakfast ? 'checked' : ''}> Add breakfast ($${BREAKFAST} per guest per night)</label>`,
  'Continue', route, (fields) => {
    const from = fields.from.value;
    const to = fields.to.value;
    if (!from || !to) return showError('Please choose both dates.');
    if (from < isoDay(0)) return showError('Check-in cannot be in the past.');
    if (to <= from) return showError('Check-out must be after check-in.');
    if (reservations.some((r) => r.room === room.id && r.from < to && from < r.to)) return showError('Sorry, this room is taken on those dates.');
    Object.assign(draft, { from, to, guests: Number(fields.guests.value), breakfast: fields.breakfast.checked });
    detailsStep();
  });
}

function detailsStep() {
  wizard(1, `
    <label>Full name <input name="fullname" value="${esc(draft.name)}"></label>
    <label>Email <input type="email" name="email" value="${esc(draft.email)}"></label>`,
  'Continue', stayStep, (fields) => {
    draft.name = fields.fullname.value.trim();
    draft.email = fields.email.value.trim();
    if (!draft.name) return showError('Please tell us your name.');
    if (!/^\S+@\S+\.\S+$/.test(draft.email)) return showError('That email address does not look right.');
    reviewStep();
  });
}

function reviewStep() {
  wizard(2, `
    <p>${esc(draft.name)} · ${esc(draft.email)}</p>
    <p>${pretty(draft.from)} to ${pretty(draft.to)} · ${draft.guests} guest(s)</p>
    ${bill(draft)}`,
  'Confirm reservation', detailsStep, () => {
    const serial = load('wren.serial', 319) + 1;
    const reservation = { ...draft, number: `WH-${serial}` };
    save('wren.serial', serial);
    reservations.push(reservation);
    save('wren.reservations', reservations);
    updateCount();
    showThanks(reservation);
  });
}

function showThanks(reservation) {
  view.innerHTML = `
    <section class="panel thanks">
      <h2>Thank you, ${esc(reservation.name)}!</h2>
      <p>Your stay is confirmed. Your reservation number is <b>${reservation.number}</b>.</p>
      <a href="#reservations">See my reservations</a>
    </section>`;
}

function showReservations() {
  view.innerHTML = '<h1>My reservations</h1>' + (reservations.map((r) => `
    <section class="reservation">
      <div>
        <h3>${roomById(r.room).name} <small>${r.number}</small></h3>
        <p>${pretty(r.from)} to ${pretty(r.to)} · ${r.guests} guest(s)</p>
        <p>${esc(r.name)} · ${esc(r.email)}</p>
      </div>
      ${bill(r)}
      <button class="quiet" onclick="cancelReservation('${r.number}')">Cancel stay</button>
    </section>`).join('') || '<p>You have no reservations yet.</p>');
}

function cancelReservation(number) {
  if (!confirm(`Cancel reservation ${number}?`)) return;
  reservations = reservations.filter((r) => r.number !== number);
  save('wren.reservations', reservations);
  updateCount();
  showReservations();
}

function showGuestbook() {
  view.innerHTML = `
    <h1>Guestbook</h1>
    <div class="guestbook">
      <div>${entries.map((entry) => `
        <blockquote><span class="stars">${'★'.repeat(entry.stars)}</span><p>${esc(entry.text)}</p><cite>${esc(entry.name)}</cite></blockquote>`).join('')}
      </div>
      <form class="panel">
        <h3>Leave a review</h3>
        <input name="author" placeholder="Your name">
        <select name="stars">${[5, 4, 3, 2, 1].map((n) => `<option value="${n}">${n} out of 5</option>`).join('')}</select>
        <textarea name="text" rows="4" placeholder="How was your stay?"></textarea>
        <p class="error"></p>
        <button>Sign the guestbook</button>
      </form>
    </div>`;
  view.querySelector('form').onsubmit = (event) => {
    event.preventDefault();
    const fields = event.target.elements;
    const entry = { name: fields.author.value.trim(), stars: Number(fields.stars.value), text: fields.text.value.trim() };
    if (!entry.name || !entry.text) return showError('Please add your name and a few words.');
    entries = [entry, ...entries];
    save('wren.entries', entries);
    showGuestbook();
  };
}

function route() {
  const [page, id] = location.hash.slice(1).split('/');
  if (page === 'room') showRoom(id);
  else if (page === 'reservations') showReservations();
  else if (page === 'guestbook') showGuestbook();
  else showRooms();
}

window.addEventListener('hashchange', route);
updateCount();
route();
