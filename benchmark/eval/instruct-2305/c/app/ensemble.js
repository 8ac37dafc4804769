var sources = Baton.sources();
var lead = sources[0];
var editing = null;
var form = document.getElementById('sourceForm');
var wings = document.getElementById('wings');
var complaint = document.getElementById('complaint');

function paint() {
  document.getElementById('podium').innerHTML = !lead ? 'The podium is empty.' :
    '<small>ON THE PODIUM · CURRENT SOURCE</small><h2>' + Baton.safe(lead.alias) + '</h2>' +
    '<p>' + Baton.safe(lead.address) + '</p><p>' + Baton.safe(lead.note) + '</p>' +
    '<p>Status: Active, ' + (/^https/i.test(lead.address) ? 'encrypted (HTTPS)' : 'unencrypted (HTTP)') + '</p>' +
    '<code>composer config -g repo.packagist composer ' + Baton.safe(lead.address) + '</code>';

  document.getElementById('ensemble').innerHTML = sources.map(function (s, i) {
    return '<article><h3>' + Baton.safe(s.alias) + ' <em>' + (s === lead ? 'Now leading' : 'Standby') + '</em></h3>' +
      '<p>' + Baton.safe(s.address) + '</p><p>' + Baton.safe(s.note) + '</p>' +
      (s === lead ? '' : '<button onclick="handOver(' + i + ')">Hand the baton</button> ') +
      '<button class="ghost" onclick="openWings(sources[' + i + '])">Retune</button> ' +
      '<button class="ghost" onclick="retire(' + i + ')">Retire</button></article>';
  }).join('');
}

function handOver(i) {
  lead = sources[i];
  paint();
}

function retire(i) {
  if (!confirm('Delete ' + sources[i].alias + ' from the ensemble?')) return;
  var gone = sources.splice(i, 1)[0];
  Baton.commit(sources, gone.alias + ' retired');
  paint();
}

function openWings(source) {
  editing = source;
  document.getElementById('wingsTitle').textContent = source ? 'Retune this source' : 'A new voice';
  ['alias', 'address', 'note'].forEach(function (key) { form.elements[key].value = source ? source[key] : ''; });
  complaint.textContent = '';
  wings.hidden = false;
}

form.onsubmit = function (event) {
  event.preventDefault();
  var next = { alias: form.alias.value.trim(), address: form.address.value.trim(), note: form.note.value.trim() };
  if (!next.alias) return void (complaint.textContent = 'Off key: a name is required.');
  if (!/^https?:\/\/[\w-]+(\.[\w-]+)+(:\d+)?(\/\S*)?$/i.test(next.address)) {
    return void (complaint.textContent = 'Off key: enter a valid address, like https://repo.example.org');
  }
  if (editing) Object.assign(editing, next);
  else sources.push(next);
  Baton.commit(sources, next.alias + (editing ? ' retuned' : ' recruited'));
  wings.hidden = true;
  paint();
};

document.getElementById('recruit').onclick = function () { openWings(null); };
document.getElementById('dismiss').onclick = function () { wings.hidden = true; };
paint();
