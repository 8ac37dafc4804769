const lamps = [
  { slug: 'heron', name: 'Heron Floor Lamp', line: 'A tall arc for reading chairs.', cost: 240, made: 'Steel and linen', height: '168 cm' },
  { slug: 'wren', name: 'Wren Desk Lamp', line: 'Jointed arm, warm focused beam.', cost: 95, made: 'Brass', height: '46 cm' },
  { slug: 'puffin', name: 'Puffin Night Light', line: 'A soft glow for small sleepers.', cost: 38, made: 'Beech', height: '14 cm' },
  { slug: 'swift', name: 'Swift Pendant', line: 'Hangs low over the dinner table.', cost: 160, made: 'Spun copper', height: '28 cm' },
  { slug: 'owl', name: 'Owl Porch Lantern', line: 'Weatherproof, wakes at dusk.', cost: 120, made: 'Bronze and glass', height: '35 cm' },
  { slug: 'finch', name: 'Finch Wall Sconce', line: 'Slim light for narrow halls.', cost: 72, made: 'Porcelain', height: '22 cm' },
];
const chosen = lamps.find((lamp) => lamp.slug === new URLSearchParams(location.search).get('lamp'));

function rows(list) {
  return list
    .map((lamp) => `<tr><td><b>${lamp.name}</b></td><td>${lamp.line}</td><td>£${lamp.cost}</td>
      <td><a href="lamp.html?lamp=${lamp.slug}">Take a closer look</a></td></tr>`)
    .join('');
}

document.querySelectorAll('.card').forEach((card) => {
  card.addEventListener('click', (event) => {
    const page = event.target.dataset.href;
    if (page) location.href = page + '.html';
  });
});

const range = document.getElementById('range');
if (range) range.innerHTML = rows(lamps);

const facts = document.getElementById('lamp-facts');
if (facts) {
  const lamp = chosen || lamps[0];
  document.getElementById('lamp-name').textContent = lamp.name;
  document.getElementById('lamp-line').textContent = lamp.line;
  document.getElementById('lamp-ask').href = 'ask.html?lamp=' + lamp.slug;
  facts.innerHTML = `<tr><th>Cost</th><td>£${lamp.cost}</td></tr>
    <tr><th>Made from</th><td>${lamp.made}</td></tr>
    <tr><th>Height</th><td>${lamp.height}</td></tr>`;
}

const finder = document.getElementById('finder');
if (finder) {
  const words = finder.words.value.toLowerCase();
  finder.addEventListener('submit', (event) => {
    event.preventDefault();
    const hits = document.getElementById('hits');
    hits.tBodies[0].innerHTML = rows(lamps.filter((lamp) => lamp.name.toLowerCase().includes(words)));
    hits.hidden = false;
  });
}

const ask = document.getElementById('ask');
if (ask) {
  if (chosen) ask.question.value = `About the ${chosen.name}: `;
  ask.addEventListener('submit', (event) => {
    event.preventDefault();
    const sent = JSON.parse(localStorage.getItem('brightwick-questions') || '[]');
    sent.push({ from: ask.from.value, question: ask.question.value });
    localStorage.setItem('brightwick-questions', JSON.stringify(sent));
    document.getElementById('thanks').textContent = `Thank you. We will write to ${ask.from.value}.`;
    ask.reset();
  });
}
