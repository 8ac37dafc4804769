const bar = document.querySelector('.bar');
const barError = document.querySelector('.bar-error');
const result = document.querySelector('.result');
const drawer = document.querySelector('.drawer');
const shade = document.querySelector('.shade');
const signup = drawer.querySelector('form');
const formError = drawer.querySelector('.form-error');

function card(title, ...lines) {
  const box = document.createElement('article');
  box.className = 'card';
  box.appendChild(document.createElement('h3')).textContent = title;
  lines.forEach(line => { box.appendChild(document.createElement('p')).textContent = line; });
  return box;
}

function listOwned() {
  const cards = Registry.owned().map(o => card(o.domain, `${o.holder} · ${o.email}`, `${o.years} yr · $${o.total}`));
  document.querySelector('#owned .grid').replaceChildren(...(cards.length ? cards : ['None yet.']));
}

function total() {
  return Registry.price(signup.domain.value) * Number(signup.years.value);
}

function toggleDrawer(open) {
  drawer.hidden = shade.hidden = !open;
}

function openRegistration(domain) {
  signup.reset();
  signup.domain.value = domain;
  signup.years.onchange();
  formError.textContent = '';
  toggleDrawer(true);
  signup.holder.focus();
}

bar.addEventListener('submit', event => {
  event.preventDefault();
  const domain = bar.q.value.trim().toLowerCase().replace(/^www\.(?=.+\.)/, '');
  result.innerHTML = '';
  barError.textContent = '';
  if (!Registry.wellFormed(domain)) {
    barError.textContent = domain ? 'Invalid domain. Use the form name.com.' : 'Enter a domain.';
    return;
  }
  if (Registry.isFree(domain)) {
    result.innerHTML = `<article class="card"><div><h3>${domain}</h3><p>$${Registry.price(domain)} / yr</p></div>
      <span class="pill free">Available</span> <button class="icon" title="Register">➜</button></article>`;
    result.querySelector('button').onclick = () => openRegistration(domain);
  } else {
    result.innerHTML = `<article class="card"><div><h3>${domain}</h3><p>Someone holds this name.</p></div>
      <span class="pill gone">Unavailable</span></article>`;
  }
});

signup.years.onchange = () => { drawer.querySelector('.sum b').textContent = '$' + total(); };

signup.addEventListener('submit', event => {
  event.preventDefault();
  const holder = signup.holder.value.trim();
  const email = signup.email.value.trim();
  if (!holder) { formError.textContent = 'Name required.'; return; }
  if (!/^[^\s@]+@[^\s@]+\.[a-z]{2,}$/i.test(email)) { formError.textContent = 'Valid email required.'; return; }
  Registry.register({ domain: signup.domain.value, holder, email, years: signup.years.value, total: total() });
  result.replaceChildren(card(signup.domain.value, `✓ Registered to ${holder}`));
  toggleDrawer(false);
  listOwned();
});

shade.onclick = drawer.querySelector('.close').onclick = () => toggleDrawer(false);
document.addEventListener('keydown', event => { if (event.key === 'Escape') toggleDrawer(false); });

document.querySelector('#prices .grid').append(
  ...Object.entries(Registry.prices).map(([ending, price]) => card('.' + ending, `$${price} / yr`)),
  card('Other', `$${Registry.otherPrice} / yr`)
);
listOwned();
