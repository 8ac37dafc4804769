const RATE = 44100, FPS = 24;

const delay = ms => x => {
  const y = x.slice(), d = Math.round(RATE * ms / 1000);
  for (let i = d; i < y.length; i++) y[i] += y[i - d] * 0.45;
  return y;
};
const CORE = [
  { name: 'Echo', kind: 'audio', about: 'Repeating tail', dsp: delay(280) },
  { name: 'Bass boost', kind: 'audio', about: 'Heavier lows', dsp: x => { let low = 0; return x.map(v => v * 0.7 + (low += (v - low) * 0.03) * 1.6); } },
  { name: 'Robot', kind: 'audio', about: 'Ring modulation', dsp: x => x.map((v, i) => v * Math.sin(i * 440 / RATE)) },
  { name: 'Fade', kind: 'audio', about: 'Soft start and end', dsp: x => x.map((v, i) => v * Math.min(1, 4 * i / x.length, 4 - 4 * i / x.length)) },
  { name: 'Mono', kind: 'video', about: 'Black and white', css: 'grayscale(1)' },
  { name: 'Sepia', kind: 'video', about: 'Warm brown tone', css: 'sepia(1)' },
  { name: 'Blur', kind: 'video', about: 'Soft focus', css: 'blur(5px)' },
  { name: 'Invert', kind: 'video', about: 'Negative colours', css: 'invert(1)' }
];
const PACKS = [
  { name: 'Reverse', kind: 'audio', about: 'Plays backwards', dsp: x => x.slice().reverse() },
  { name: 'Podcast', kind: 'audio', about: 'Loud, even level', dsp: x => x.map(v => Math.tanh(v * 3) * 0.8) },
  { name: 'Livestream', kind: 'video', about: 'Bright and vivid', css: 'brightness(1.2) saturate(1.8)' }
];

function demoTune() {
  const notes = [262, 330, 392, 523, 440, 349, 294, 196];
  return Float32Array.from({ length: RATE * 12 }, (_, i) => {
    const t = i / RATE;
    return Math.sin(t * 2 * Math.PI * notes[Math.floor(t * 2) % 8]) * Math.exp(-(t % 0.5) * 6) * 0.5;
  });
}

function demoScene(t) {
  const c = Object.assign(document.createElement('canvas'), { width: 480, height: 270 }), g = c.getContext('2d');
  [['#59b7f0', 0, 0, 480, 180], ['#1565b0', 0, 180, 480, 90], ['#ffd52e', 380, 30, 46, 46], ['#e0342c', 20 + t * 60, 168, 90, 24], ['#fff', 58 + t * 60, 110, 26, 58]]
    .forEach(([colour, ...box]) => { g.fillStyle = colour; g.fillRect(...box); });
  return c;
}

const u32 = (...n) => new Uint32Array(n), u16 = (...n) => new Uint16Array(n);
function riff(tag, ...parts) {
  const body = new Blob(parts);
  return new Blob([tag, u32(body.size), body, new Uint8Array(body.size % 2)]);
}
const pcmFormat = n => new Blob([u16(1, n), u32(RATE, RATE * n * 2), u16(n * 2, 16)]);
function pcm(channels) {
  const n = channels.length, out = new Int16Array(channels[0].length * n);
  channels.forEach((ch, k) => ch.forEach((v, i) => { out[i * n + k] = Math.max(-1, Math.min(1, v)) * 32767; }));
  return out;
}
const toWav = ch => new Blob([riff('RIFF', 'WAVE', riff('fmt ', pcmFormat(ch.length)), riff('data', pcm(ch)))], { type: 'audio/wav' });

// Motion-JPEG AVI, with the sound track if there is one
function toAvi(frames, w, h, ch) {
  const n = ch.length;
  const streams = [riff('LIST', 'strl', riff('strh', 'vidsMJPG', u32(0, 0, 0, 1, FPS, 0, frames.length, 0, 0, 0), u16(0, 0, w, h)),
    riff('strf', u32(40, w, h), u16(1, 24), 'MJPG', u32(w * h * 3, 0, 0, 0, 0)))];
  const data = frames.map(f => riff('00dc', f));
  if (n) {
    streams.push(riff('LIST', 'strl', riff('strh', 'auds', u32(0, 0, 0, 0, 1, RATE, 0, ch[0].length, 0, 0, n * 2, 0, 0)), riff('strf', pcmFormat(n))));
    data.unshift(riff('01wb', pcm(ch)));
  }
  const head = riff('avih', u32(1e6 / FPS, 0, 0, 0, frames.length, 0, streams.length, 0, w, h, 0, 0, 0, 0));
  return new Blob([riff('RIFF', 'AVI ', riff('LIST', 'hdrl', head, ...streams), riff('LIST', 'movi', ...data))], { type: 'video/x-msvideo' });
}

async function decodeSound(blob) {
  try {
    const b = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
    return Array.from({ length: b.numberOfChannels }, (_, i) => b.getChannelData(i));
  } catch { return []; }
}

const seek = (video, t) => new Promise(done => { video.onseeked = done; video.currentTime = t; });

async function probeVideo(url) {
  const v = document.createElement('video');
  if (!await new Promise(done => { v.onloadeddata = () => done(true); v.onerror = () => done(false); v.src = url; })) return null;
  if (!isFinite(v.duration)) await seek(v, 1e9);
  return v;
}

const database = new Promise(done => {
  const req = indexedDB.open('dunefx', 1);
  req.onupgradeneeded = () => req.result.createObjectStore('files');
  req.onsuccess = () => done(req.result);
});
async function files(action, ...args) {
  const req = (await database).transaction('files', 'readwrite').objectStore('files')[action](...args);
  return new Promise(done => { req.onsuccess = req.onerror = () => done(req.result); });
}
