function byId(id) { return document.getElementById(id); }
function keep(key, value) { localStorage.setItem(key, JSON.stringify(value)); }
function recall(key, fallback) {
  var raw = localStorage.getItem(key);
  return raw === null ? fallback : JSON.parse(raw);
}
function addRow(body, cells, caption, action) {
  var tr = byId(body).insertRow();
  cells.forEach(function (c) { tr.insertCell().textContent = c; });
  if (!caption) return;
  var b = tr.insertCell().appendChild(document.createElement('button'));
  b.textContent = caption;
  b.onclick = action;
}
var member = recall('nc_member', null);
function needMember() {
  if (!member) location.href = 'login.html';
  return !member;
}
