const byId = (id) => document.getElementById(id);
const squash = (text) => text.toLowerCase().replace(/\s+/g, '');
let following = localStorage.getItem('secondring-follow') === 'yes';

function offerFor(phone) {
    const rows = SHAPES.map(([shape, share]) => `<tr><td>${shape}</td><td>$${Math.round(phone.value * share)}</td></tr>`);
    return `<h2>${phone.brand} ${phone.model}</h2>
        <table><thead><tr><th>Shape it's in</th><th>We pay</th></tr></thead><tbody>${rows.join('')}</tbody></table>`;
}

function showStanding() {
    byId('standing').textContent = following ? 'Following' : 'Not following yet';
    byId('followButton').textContent = following ? 'Leave the Circle' : 'Count me in';
    byId('followButton').onclick = following ? leave : join;
}

function join() {
    following = true;
    localStorage.setItem('secondring-follow', 'yes');
}

function leave() {
    following = false;
    localStorage.removeItem('secondring-follow');
    showStanding();
}

function showPosts() {
    byId('posts').innerHTML = following
        ? `<table><thead><tr><th>When</th><th>Story</th><th>In short</th></tr></thead><tbody>${POSTS.map((p) => `<tr><td>${p.join('</td><td>')}</td></tr>`).join('')}</tbody></table>`
        : '<p>Join the Ring Circle to read along.</p>';
}

document.querySelectorAll('nav button').forEach((tab) => {
    tab.addEventListener('click', () => {
        document.querySelector('nav .here').classList.remove('here');
        tab.classList.add('here');
        document.querySelectorAll('.view').forEach((view) => { view.hidden = view.id !== tab.dataset.view; });
        showPosts();
    });
});

byId('worthForm').addEventListener('submit', (event) => {
    event.preventDefault();
    const wanted = squash(byId('model').value);
    if (!wanted) {
        byId('worthResult').innerHTML = '<p class="sorry">Tell us the phone model first.</p>';
        return;
    }
    const exact = PHONES.filter((p) => [squash(p.model), squash(p.brand + p.model)].includes(wanted));
    const matches = exact.length ? exact : PHONES.filter((p) => squash(p.brand + p.model).includes(wanted));
    byId('worthResult').innerHTML = matches.map(offerFor).join('') || '<p class="sorry">No ring to that one. We found no such model.</p>';
});

byId('zapButton').addEventListener('click', () => {
    const phone = PHONES[byId('box').selectedIndex];
    byId('zapResult').innerHTML = '<p>Reading the code…</p>';
    setTimeout(() => { byId('zapResult').innerHTML = '<p>Gotcha! We recognised:</p>' + offerFor(phone); }, 600);
});

byId('known').textContent = 'On our wish list: ' + PHONES.map((p) => p.model).join(', ');
byId('box').innerHTML = PHONES.map((p, i) => `<option>SR-${401 + i} (${p.brand} box)</option>`).join('');
showStanding();
