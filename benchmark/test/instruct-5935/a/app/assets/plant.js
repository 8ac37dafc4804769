const plant = JSON.parse(localStorage.getItem('clearbrook')) || {
  output: { a: 5400, b: 4850 },
  units: [
    { name: 'Intake pump A', stage: 0, on: true },
    { name: 'Intake pump B', stage: 0, on: true },
    { name: 'Flash mixer', stage: 1, on: true },
    { name: 'Sludge scraper', stage: 2, on: false },
    { name: 'Sand filter', stage: 3, on: true },
    { name: 'Chlorinator', stage: 4, on: true }
  ]
};

function store() { localStorage.setItem('clearbrook', JSON.stringify(plant)); }
function put(id, html) { document.getElementById(id).innerHTML = html; }

function simulate(model) {
  const form = document.querySelector('form');
  form.addEventListener('submit', event => {
    event.preventDefault();
    const settings = Object.fromEntries(new FormData(form));
    for (const input of form.querySelectorAll('input')) {
      const n = settings[input.name] = input.valueAsNumber;
      if (!(n >= +input.min && n <= +input.max)) {
        put('result', '');
        put('alerts', `<p class="risk">${input.parentNode.textContent.trim()}: enter ${input.min} to ${input.max}.</p>`);
        return;
      }
    }
    const { figures, risks } = model(settings);
    put('result', figures.map(([k, v]) => `<div class="card"><span>${k}</span><strong>${v}</strong></div>`).join(''));
    put('alerts', risks.map(r => `<p class="risk">⚠ ${r}</p>`).join('') || '<p class="fine">✓ No problems predicted.</p>');
  });
}

const here = location.pathname.split('/').pop() || 'index.html';
document.body.insertAdjacentHTML('afterbegin', '<nav><b>💧 Clearbrook Waterworks</b>' +
  [['index', 'Status'], ['flow', 'Flow'], ['production', 'Production'], ['pipeline', 'Pipeline']]
    .map(([file, label]) => `<a href="${file}.html" class="${here.startsWith(file) ? 'at' : ''}">${label}</a>`).join('') + '</nav>');
