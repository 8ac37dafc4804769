const el = id => document.getElementById(id);
const clips = [{ name: 'arpeggio_stem.wav', kind: 'audio' }, { name: 'bars_and_tone.webm', kind: 'video' }];
let active = clips[0], rolling = null;

function card(tag, html, click) {
  const node = Object.assign(document.createElement(tag), { className: 'card', innerHTML: html });
  if (click) (node.querySelector('button') || node).onclick = click;
  return node;
}

function hold() {
  clearInterval(rolling);
  rolling = null;
  if (active.video) active.video.pause();
}

function cue(clip) { hold(); active = clip; el('job').textContent = ''; refresh(); }

function refresh() {
  el('bin').replaceChildren(...clips.map(c => {
    const node = card('div', `<h3></h3><p>${c.kind} · ready for processing</p><button>Send to rack</button>`, () => { cue(c); location.hash = 'rack'; });
    node.firstChild.textContent = c.name;
    return node;
  }));
  el('clip').replaceChildren(...clips.map((c, i) => new Option(c.name, i, false, c === active)));
  el('effects').replaceChildren(...processors.filter(p => p.on && p.kind === active.kind).map(p => {
    const node = card('button', `<b>${p.name}</b>${active.fx === p ? ' ✓' : ''}<small>${p.about}</small>`, () => { active.fx = p; refresh(); });
    node.classList.toggle('live', active.fx === p);
    return node;
  }));
  el('host').replaceChildren(...processors.filter(p => p.plugin).map(p =>
    card('div', `<h3>${p.name}</h3><p>${p.about} (${p.kind})<br>${p.on ? 'Mounted in the rack' : 'Offline'}</p><button>${p.on ? 'Unmount' : 'Mount'}</button>`, () => {
      p.on = !p.on;
      clips.forEach(c => { if (c.fx === p) c.fx = null; });
      refresh();
    })));
  el('patched').textContent = 'Applied FX: ' + (active.fx ? active.fx.name : 'none (dry)');
  const picture = active.kind === 'video';
  el('monitor').hidden = !picture;
  el('roll').hidden = !active.video;
  el('transport').hidden = el('audition').hidden = picture;
  if (picture) {
    el('monitor').style.filter = active.fx ? active.fx.css : 'none';
    paint(el('monitor'), active.video);
  }
}

el('source').onchange = e => {
  for (const file of e.target.files) {
    const kind = file.type.split('/')[0];
    if (kind !== 'audio' && kind !== 'video') { alert(`Ingest rejected: ${file.name} is not an audio or video file.`); continue; }
    const clip = { name: file.name, kind, file };
    if (kind === 'video') clip.video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(file), preload: 'auto', onloadeddata: refresh });
    clips.push(clip);
    cue(clip);
  }
  e.target.value = '';
};
el('clip').onchange = e => cue(clips[e.target.value]);
el('bypass').onclick = () => { active.fx = null; refresh(); };

el('roll').onclick = () => {
  if (!active.video.paused) return hold();
  hold();
  active.video.play().catch(() => alert('Unsupported codec.'));
  rolling = setInterval(() => paint(el('monitor'), active.video), 40);
};

el('audition').onclick = async () => {
  const context = new AudioContext(), voice = context.createBufferSource();
  voice.buffer = await renderChannels(active);
  voice.connect(context.destination);
  voice.start();
  const meter = setInterval(() => {
    el('playhead').value = context.currentTime / voice.buffer.duration;
    el('timecode').textContent = context.currentTime.toFixed(1) + ' s';
  }, 100);
  voice.onended = () => clearInterval(meter);
};

el('bounce').onclick = async () => {
  const clip = active, name = clip.name.replace(/\.\w+$/, '') + (clip.kind === 'audio' ? '_master.wav' : '_master.webm');
  el('job').textContent = 'Rendering…';
  try {
    const blob = clip.kind === 'audio' ? toWav(await renderChannels(clip)) : await toWebm(clip);
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name }).click();
    el('job').textContent = `Printed ${name} (${Math.ceil(blob.size / 1024)} KB)`;
  } catch (err) {
    el('job').textContent = 'Render aborted: the source could not be decoded.';
  }
};

function route() {
  hold();
  document.querySelectorAll('section').forEach(s => { s.hidden = '#' + s.id !== (location.hash || '#home'); });
}
addEventListener('hashchange', route);
route();
refresh();
