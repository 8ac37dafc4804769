const stage = document.getElementById('stage');
let fan = localStorage.getItem('starlit-fan');

const clean = (s) => s.replace(/&/g, '&amp;').replace(/</g, '&lt;');
const gallery = (id, list, portrait) => `<div class="pics" id="${id}">${list.map(([caption, hue]) =>
  `<figure><img src="${artwork(hue, portrait)}" alt="${caption}"><figcaption>${caption}</figcaption></figure>`).join('')}</div>`;

function toast(text) {
  const box = document.getElementById('toast');
  box.textContent = text;
  box.hidden = false;
  setTimeout(() => { box.hidden = true; }, 2600);
}

const views = {
  spotlight: () => `<div class="hero"><h1>Wang Ruichang</h1><p>Every role, every frame, every fan. Welcome home, Starlights.</p></div>
    <h2>His story so far: works</h2><table id="works"><thead><tr><th>Title</th><th>Year</th><th>Genre</th><th>Role</th></tr></thead>
    <tbody>${Object.keys(CONTENT.works).map((w) => `<tr><td>${w.title}</td><td>${w.year}</td><td>${w.kind}</td><td>${w.role}</td></tr>`).join('')}</tbody></table>`,
  frames: () => `<h2>Frozen moments: drama screenshots</h2>${gallery('stills', CONTENT.stills)}<h2>Lens love: photo shoots</h2>${gallery('shoots', CONTENT.shoots, true)}`,
  wall: () => `<div class="head"><h2>The Glow Wall</h2><a class="btn" href="#pin">Pin your photo</a></div>${gallery('fanpics', CONTENT.fanPhotos, true)}`,
  campfire: () => `<div class="head"><h2>The Campfire</h2><a class="btn" href="#spark">Spark a topic</a></div>
    <table><thead><tr><th>Topic</th><th>Sparked by</th><th>Echoes</th><th></th></tr></thead><tbody>${CONTENT.topics.map((t, i) =>
      `<tr><td>${clean(t.title)}</td><td>${t.author}</td><td>${t.replies.length}</td><td><a href="#topic/${i}">Gather round</a></td></tr>`).join('')}</tbody></table>`,
  topic: (i) => {
    const t = CONTENT.topics[i];
    if (!t) return views.campfire();
    return `<div class="head"><h2>${clean(t.title)}</h2><a class="btn" href="#echo/${i}">Echo back</a></div><p>${clean(t.body)} <em>by ${t.author}</em></p>
      <table id="echoes"><thead><tr><th>Starlight</th><th>Reply</th></tr></thead><tbody>${t.replies.map((r) =>
        `<tr><td>${r.author}</td><td>${clean(r.text)}</td></tr>`).join('') || '<tr><td colspan="2">No echoes yet.</td></tr>'}</tbody></table>`;
  },
  spark: () => `<form onsubmit="return postTopic(this)"><h2>Spark a topic</h2><label>Headline<input name="headline"></label>
    <label>What's on your mind?<textarea name="story" rows="4"></textarea></label><button class="btn">Light it up</button></form>`,
  echo: (i) => `<form onsubmit="return postReply(this, ${Number(i)})"><h2>Echo back</h2><label>Your reply<textarea name="reply" rows="4"></textarea></label><button class="btn">Send my echo</button></form>`,
  pin: () => `<form onsubmit="return postPhoto()"><h2>Pin your photo</h2><label>Photo<input type="file" accept="image/*"></label>
    <label>Caption<input name="caption"></label><button class="btn">Let it glow</button></form>`,
  me: () => `<div class="hero"><h1>${fan}</h1><p>Starlight since 2024</p></div><h2>Your constellation</h2>
    <table id="stats"><tr><td>Topics sparked</td><td>12</td></tr><tr><td>Echoes sent</td><td>48</td></tr><tr><td>Photos pinned</td><td>7</td></tr></table>
    <button class="btn" onclick="leave()">Log out</button>`,
  enter: () => `<form onsubmit="return signIn(this)"><h2>Step into the light</h2><label>Fan name<input name="fan"></label>
    <label>Password<input name="secret" type="password"></label><p>Try it with <b>xiaoyu</b> / <b>shine2026</b></p><button class="btn">Log in</button></form>`
};

function signIn(form) {
  if (form.fan.value.trim() === 'xiaoyu' && form.secret.value === 'shine2026') {
    fan = 'xiaoyu';
    localStorage.setItem('starlit-fan', fan);
    if (location.hash === '#enter') location.hash = 'spotlight';
    render();
  } else toast('That name and password do not match.');
  return false;
}

function leave() {
  fan = null;
  localStorage.removeItem('starlit-fan');
  render();
}

function postTopic(form) {
  const { headline, story } = form.elements;
  form.reset();
  CONTENT.topics.unshift({ title: headline.value, body: story.value, author: fan, replies: [] });
  toast('Your topic is glowing!');
  location.hash = 'campfire';
  return false;
}

function postReply(form, i) {
  CONTENT.topics[i].replies.concat({ author: fan, text: form.reply.value });
  toast('Echo sent!');
  location.hash = 'topic/' + i;
  return false;
}

function postPhoto() {
  toast('Your photo is on the Glow Wall!');
  location.hash = 'wall';
  return false;
}

function render() {
  let [name, arg] = location.hash.slice(1).split('/');
  if (!views[name]) name = 'spotlight';
  if (!fan && ['spark', 'echo', 'pin', 'me'].includes(name)) name = 'enter';
  stage.innerHTML = views[name](arg);
  document.getElementById('who').innerHTML = fan ? `Shining as <b>${fan}</b>` : '<a href="#enter">Log in</a>';
  document.querySelectorAll('.dock a').forEach((a) => a.classList.toggle('lit', a.hash === '#' + name));
}

window.addEventListener('hashchange', render);
render();
