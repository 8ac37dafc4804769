if (!db.staff) location.replace('index.html');
var box = document.querySelector('dialog');

function act(label, call) { return `<button onclick="${call}">${label}</button> `; }
function line(label, name, value) { return `<label>${label} * <input name="${name}" value="${safe(value)}"></label>`; }
function choice(label, name, options, value) {
  return `<label>${label} <select name="${name}">${options.map(o => `<option${o === value ? ' selected' : ''}>${o}</option>`).join('')}</select></label>`;
}
function tiles(id, list, parts) {
  document.querySelector(`#${id} .tiles`).innerHTML = list.map(function (row, i) {
    var [title, text, status, buttons] = parts(row, i);
    return `<div class="tile"><h3>${safe(title)}</h3><p>${safe(text)}</p><p><em>${status}</em></p>${buttons}</div>`;
  }).join('');
}

function draw() {
  document.getElementById('staff').textContent = db.staff;
  tiles('lookup', db.lookup, (r, i) => [r.term, 'First result: ' + r.top, '', act('Change', `editLookup(${i})`)]);
  tiles('explore', db.explore, (r, i) => [r.name, 'Layout: ' + r.layout, r.shown, act('Change', `editExplore(${i})`)]);
  tiles('spots', db.spots, (r, i) => [r.place, 'Showing: ' + r.content, r.shown, act('Change', `editSpot(${i})`)]);
  tiles('review', db.queue, (r, i) => [r.text, r.kind + ' by ' + r.by, r.state, r.state === 'Waiting' ? act('Accept', `review(${i}, true)`) + act('Turn down', `review(${i}, false)`) : '']);
  tiles('members', db.members, (r, i) => [r.name, '', r.blocked ? 'Blocked' : 'Active', act(r.blocked ? 'Let back in' : 'Block', `flipMember(${i})`)]);
  tiles('articles', db.articles, (r, i) => [r.title, 'By ' + r.by, r.live ? 'Live' : 'Pulled', act(r.live ? 'Pull offline' : 'Put back', `flipArticle(${i})`)]);
  tiles('islands', db.islands, (r, i) => [r.name, r.about, '', act('Change', `editIsland(${i})`)]);
  tiles('flags', db.flags, (r, i) => [r.what, 'Raised by ' + r.by, r.state, r.state === 'Open' ? act('Deal with it', `settle(db.flags[${i}], ['Upheld', 'Dismissed'])`) : '']);
  tiles('disputes', db.disputes, (r, i) => [r.what, 'From ' + r.by, r.state, r.state === 'Open' ? act('Decide', `settle(db.disputes[${i}], ['Granted', 'Refused'])`) : '']);
}
function done() { commit(); draw(); }

function ask(title, inputs, keep) {
  var form = box.querySelector('form'), warn = box.querySelector('.warn');
  box.querySelector('h3').textContent = title;
  document.getElementById('inputs').innerHTML = inputs;
  warn.textContent = '';
  form.onsubmit = function (e) {
    e.preventDefault();
    var pairs = [...new FormData(form)].map(p => [p[0], p[1].trim()]);
    if (pairs.some(p => !p[1])) { warn.textContent = 'Please fill in every starred box.'; return; }
    keep(Object.fromEntries(pairs));
    box.close();
    done();
  };
  box.showModal();
}

function editLookup(i) {
  var rule = db.lookup[i] || { term: '', top: '' };
  ask('Lookup rule', line('When people look up', 'term', rule.term) + line('Show first', 'top', rule.top), v => { db.lookup[i] = v; });
}
function editExplore(i) {
  var page = db.explore[i];
  ask(page.name, choice('Layout', 'layout', ['Grid', 'List', 'Carousel'], page.layout) + choice('Display', 'shown', ['Visible', 'Hidden'], page.shown), v => { page = { ...page, ...v }; });
}
function editSpot(i) {
  var spot = db.spots[i];
  ask(spot.place, line('What to feature', 'content', spot.content) + choice('Display', 'shown', ['Visible', 'Hidden'], spot.shown), v => Object.assign(spot, v));
}
function editIsland(i) {
  var island = db.islands[i];
  ask('Community details', line('Called', 'name', island.name) + line('About', 'about', island.about), v => Object.assign(island, v));
}
function settle(matter, outcomes) {
  ask(matter.what, choice('Result', 'state', outcomes), v => { matter.state = v.state; });
}
function review(i, ok) {
  var item = db.queue[i];
  item.state = ok ? 'Accepted' : 'Turned down';
  if (ok && item.kind === 'Post') db.articles.push({ title: item.text, by: item.by, live: true });
  done();
}
function flipMember(i) { db.members[i].blocked = !db.members[i].blocked; done(); }
function flipArticle(i) { db.articles[i].live = !db.articles[i].live; done(); }

draw();
