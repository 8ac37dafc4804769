var OWNED = [
  { name: 'google.com', since: 1997 },
  { name: 'example.com', since: 1995 },
  { name: 'bluekettle.net', since: 2014 },
  { name: 'townbakery.org', since: 2019 }
];

function myNames() {
  return JSON.parse(localStorage.getItem('myNames') || '[]');
}

function addLine(listId, text, cls) {
  var li = document.createElement('li');
  li.textContent = text;
  if (cls) li.className = cls;
  document.getElementById(listId).appendChild(li);
}

function startLookup() {
  OWNED.forEach(function (o) {
    addLine('owned', o.name + ' (owned since ' + o.since + ')');
  });

  document.getElementById('look').onclick = function () {
    var name = document.getElementById('wanted').value.trim().toLowerCase();
    var free = OWNED.concat(myNames()).indexOf(name) === -1;
    var headline = document.getElementById('headline');
    if (!headline.textContent) headline.textContent = 'Your result: ' + name;
    addLine('lines', name + (free ? ' - Available, free to buy' : ' - Unavailable, already owned'), free ? 'yes' : 'no');
    document.getElementById('claim').hidden = !free;
    document.getElementById('answer').showModal();
  };

  document.getElementById('claim').onclick = function () {
    localStorage.setItem('chosenName', document.getElementById('domain').value);
    location.href = 'signup.html';
  };
}

function startSignup() {
  var form = document.getElementById('signup');
  form.address.value = localStorage.getItem('chosenName') || '';
  form.onsubmit = function (e) {
    e.preventDefault();
    var all = myNames();
    all.push({ name: form.address.value, owner: form.owner.value, email: form.email.value, years: form.years.value });
    localStorage.setItem('myNames', JSON.stringify(all));
    location.href = 'mine.html';
  };
}

function startMine() {
  var all = myNames();
  if (!all.length) addLine('mine', 'You have not signed up any names yet.');
  all.forEach(function (n) {
    addLine('mine', n.name + ' - ' + n.owner + ', ' + n.years + ' year(s)');
  });
}
