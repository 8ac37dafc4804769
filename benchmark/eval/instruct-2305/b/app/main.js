var pickedId = null;

function el(id) { return document.getElementById(id); }
function safe(text) { return String(text).replace(/&/g, '&amp;').replace(/</g, '&lt;'); }

function showCurrent() {
  var s = findSource(currentId);
  el('now').innerHTML = '<h3>' + safe(s.name) + '</h3><p>' + safe(s.url) + '</p><p>Status: ' + s.status + ' (' + s.ping + ' ms)</p>' +
    '<code>composer config -g repo.packagist composer ' + safe(s.url) + '</code>';
}

function showTaps() {
  var html = '';
  sources.forEach(function (s) {
    var on = s.id === currentId;
    html += '<div class="box"><h3>' + safe(s.name) + (on ? ' <span class="flag">Pouring</span>' : '') + '</h3>' +
      '<p>' + safe(s.url) + '</p><p>' + safe(s.note) + '</p>' +
      '<button onclick="pour(' + s.id + ')"' + (on ? ' disabled' : '') + '>Pour from here</button> ' +
      '<button onclick="retune(' + s.id + ')">Retune</button> ' +
      '<button onclick="toss(' + s.id + ')">Toss</button></div>';
  });
  el('taps').innerHTML = html;
}

function pour(id) {
  currentId = id;
  showTaps();
}

function retune(id) {
  var s = findSource(id);
  pickedId = id;
  el('editName').value = s.name;
  el('editUrl').value = s.url;
  el('editNote').value = s.note;
  el('editMsg').textContent = '';
  el('editBox').showModal();
}

function toss(id) {
  pickedId = id;
  el('dropText').textContent = findSource(id).name + ' will be removed from your taps.';
  el('dropBox').showModal();
}

el('newTap').onclick = function () {
  el('addName').value = el('addUrl').value = el('addNote').value = '';
  el('addMsg').textContent = '';
  el('addBox').showModal();
};

el('addOk').onclick = function () {
  var name = el('addName').value.trim();
  var url = el('addUrl').value.trim();
  el('addMsg').textContent = checkSource(name, url);
  if (el('addMsg').textContent) return;
  var id = Math.max.apply(null, sources.map(function (s) { return s.id; })) + 1;
  sources.push({ id: id, title: name, address: url, note: el('addNote').value, status: 'Online', ping: 95 });
  el('addBox').close();
  showTaps();
};

el('editOk').onclick = function () {
  var name = el('editName').value.trim();
  var url = el('editUrl').value.trim();
  el('editMsg').textContent = checkSource(name, url);
  if (el('editMsg').textContent) return;
  Object.assign({}, findSource(pickedId), { name: name, url: url, note: el('editNote').value });
  el('editBox').close();
  showTaps();
};

el('dropOk').onclick = function () {
  sources = sources.filter(function (s) { return s.id === pickedId; });
  el('dropBox').close();
  showTaps();
};

showCurrent();
showTaps();
