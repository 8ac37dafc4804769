const saved = JSON.parse(localStorage.getItem('alderford')) || {
    appointments: [],
    voted: [],
    feedback: [{ type: 'Complaint', subject: 'Blocked drain', details: 'Water pools outside 20 Millgate.', from: 'R. Okoye', status: 'In progress' }]
};
const view = { x: 400, y: 225, zoom: 100 };

function el(id) { return document.getElementById(id); }

function cells(values) {
    return values.map(value => {
        const td = document.createElement('td');
        td.textContent = value;
        return td.outerHTML;
    }).join('');
}

function openDrawer(html) { el('drawerBody').innerHTML = html; el('drawer').hidden = false; }
function closeDrawer() { el('drawer').hidden = true; }

el('features').addEventListener('click', event => {
    if (!event.target.dataset.pane) return;
    event.preventDefault();
    closeDrawer();
    for (const link of el('features').querySelectorAll('a')) {
        link.classList.toggle('selected', link === event.target);
        el(link.dataset.pane).hidden = link !== event.target;
    }
});

// Map
function drawView() {
    const w = 80000 / view.zoom, h = 45000 / view.zoom;
    el('city').setAttribute('viewBox', [view.x - w / 2, view.y - h / 2, w, h].join(' '));
    el('zoomLabel').textContent = 'Zoom ' + view.zoom + '%';
}
function zoomMap(step) { view.zoom = Math.min(300, Math.max(50, view.zoom + step * 25)); drawView(); }
function moveMap(dx, dy) { view.x += dx * 60; view.y += dy * 60; drawView(); }
function showPlace(index) {
    const p = PLACES[index];
    openDrawer(`<h3>${p.name}</h3><p>Category: ${p.category}</p><p>Address: ${p.address}</p><p>Hours: ${p.hours}</p><p>Phone: ${p.phone}</p>`);
}
el('pins').innerHTML = PLACES.map((p, i) => `<g transform="translate(${p.x} ${p.y})" onclick="showPlace(${i})">
    <circle r="12" fill="goldenrod" stroke="#5c4508"/><text y="26" text-anchor="middle">${p.name}</text></g>`).join('');

// Inquiry
function runQuery() {
    const word = el('keyword').value.trim().toLowerCase();
    const category = el('category').value;
    const hits = PLACES.filter(p => (!category || p.category === category) && `${p.name} ${p.category} ${p.address}`.toLowerCase().includes(word));
    el('results').innerHTML = hits.map(p => `<tr>${cells([p.name, p.category, p.address])}</tr>`).join('') || '<tr><td colspan="3">No entries match.</td></tr>';
}

// Services
el('serviceRows').innerHTML = SERVICES.map((s, i) => `<tr>${cells([s.name, s.office])}<td><button onclick="openService(${i})">Use service</button></td></tr>`).join('');
function openService(index) {
    openDrawer(`<h3>${SERVICES[index].name}</h3><form>
        <label>Your name *<input name="resident"></label><label>Date *<input name="date" type="date"></label>
        <p class="error"></p><button>Book appointment</button></form>`);
    const form = el('drawer').querySelector('form');
    form.onsubmit = event => {
        event.preventDefault();
        const resident = form.resident.value.trim(), date = form.date.value;
        if (!resident || date < new Date().toISOString().slice(0, 10)) {
            form.querySelector('.error').textContent = 'Enter your name and a date from today onwards.';
            return;
        }
        saved.appointments.push({ service: SERVICES[index].name, resident, date });
        commit();
    };
}

// Participation
function vote(button) {
    if (!saved.voted.includes(button.dataset.id)) saved.voted.push(button.dataset.id);
    commit();
}

// Complaints and suggestions
function openFeedback(type) {
    openDrawer(`<h3>${type}</h3><form>
        <label>Subject *<input name="subject"></label><label>Details *<textarea name="details" rows="5"></textarea></label>
        <label>Your name *<input name="from"></label><p class="error"></p><button>Submit ${type.toLowerCase()}</button></form>`);
    const form = el('drawer').querySelector('form');
    form.onsubmit = event => {
        event.preventDefault();
        const item = { type, subject: form.subject.value.trim(), details: form.details.value.trim(), from: form.from.value.trim(), status: 'Received' };
        if (!item.subject || !item.details || !item.from) {
            form.querySelector('.error').textContent = 'Subject, details and name are required.';
            return;
        }
        saved.feedback.push(item);
        commit();
    };
}

function commit() {
    localStorage.setItem('alderford', JSON.stringify(saved));
    closeDrawer();
    drawTables();
}

function drawTables() {
    el('appointmentRows').innerHTML = saved.appointments.map((a, i) => `<tr>${cells(['A-' + (i + 1), a.service, a.resident, a.date])}</tr>`).join('') || '<tr><td colspan="4">No appointments.</td></tr>';
    el('feedbackRows').innerHTML = saved.feedback.map((f, i) => `<tr>${cells(['F-' + (i + 1), f.type, f.subject, f.details, f.from, f.status])}</tr>`).join('');
    el('proposalRows').innerHTML = PROPOSALS.map(p => {
        const mine = saved.voted.includes(p.id);
        return `<tr>${cells([p.title, p.votes + (mine ? 1 : 0), mine ? 'In favour' : 'Not cast'])}<td><button data-id="${p.id}" onclick="vote(this)">Vote</button></td></tr>`;
    }).join('');
}

drawView();
runQuery();
drawTables();
