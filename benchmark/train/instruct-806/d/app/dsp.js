const RATE = 44100;
const processors = [
  { name: 'Slapback Delay', kind: 'audio', about: '120 ms echo', on: true, run: (s, i, all) => 0.65 * s + 0.35 * (all[i - 5292] || 0) },
  { name: 'Overdrive', kind: 'audio', about: 'Soft-clip saturation', on: true, run: s => Math.tanh(s * 6) * 0.7 },
  { name: 'Tremolo', kind: 'audio', about: '6 Hz amplitude LFO', on: true, run: (s, i) => s * (0.5 + 0.5 * Math.sin(i / RATE * 12 * Math.PI)) },
  { name: 'Mono LUT', kind: 'video', about: 'Black and white', on: true, css: 'grayscale(1)' },
  { name: 'Sepia Grade', kind: 'video', about: 'Warm brown archive tone', on: true, css: 'sepia(1)' },
  { name: 'Defocus', kind: 'video', about: 'Gaussian blur', on: true, css: 'blur(6px)' },
  { name: 'Bitcrusher', kind: 'audio', about: '4-bit lo-fi quantiser', plugin: true, run: s => Math.round(s * 8) / 8 },
  { name: 'Broadcast Limiter', kind: 'audio', about: 'Brickwall at -6 dBFS', plugin: true, run: s => Math.max(-0.5, Math.min(0.5, s)) },
  { name: 'Film Negative', kind: 'video', about: 'Inverted colours', plugin: true, css: 'invert(1)' }
];

async function renderChannels(clip) {
  let channels;
  if (clip.file) {
    const decoded = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await clip.file.arrayBuffer());
    channels = Array.from({ length: decoded.numberOfChannels }, (_, c) => decoded.getChannelData(c));
  } else {
    channels = [Float32Array.from({ length: RATE * 4 }, (_, i) => 0.6 * Math.sin(i / RATE * 2 * Math.PI * [262, 330, 392, 523][Math.floor(i / 11025) % 4]))];
  }
  return clip.fx ? channels.map(c => c.map(clip.fx.run)) : channels;
}

function toWav(channels) {
  const n = channels.length, size = channels[0].length * n * 2;
  const pcm = new Int16Array(size / 2).map((_, i) => Math.max(-1, Math.min(1, channels[i % n][Math.floor(i / n)])) * 32767);
  return new Blob(['RIFF', Uint32Array.of(36 + size), 'WAVEfmt ', Uint32Array.of(16), Uint16Array.of(1, n),
    Uint32Array.of(RATE, RATE * n * 2), Uint16Array.of(n * 2, 16), 'data', Uint32Array.of(size), pcm], { type: 'audio/wav' });
}

function paint(canvas, video, filter) {
  const g = canvas.getContext('2d');
  g.clearRect(0, 0, canvas.width, canvas.height);
  g.filter = filter || 'none';
  if (video) return g.drawImage(video, 0, 0, canvas.width, canvas.height);
  ['white', 'yellow', 'cyan', 'lime', 'magenta', 'red', 'blue', 'orange'].forEach((c, i) => { g.fillStyle = c; g.fillRect(i * 60, 0, 60, 270); });
}

async function toWebm(clip) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 270 });
  const audio = new AudioContext(), bus = audio.createMediaStreamDestination(), look = clip.fx && clip.fx.css;
  const video = clip.video && clip.video.cloneNode();
  const feed = video ? audio.createMediaElementSource(video) : audio.createOscillator();
  feed.connect(bus);
  const ended = new Promise(done => { (video || feed).onended = done; });
  if (video) {
    await video.play();
    Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
  } else {
    feed.start();
    feed.stop(audio.currentTime + 1);
  }
  const recorder = new MediaRecorder(new MediaStream([...canvas.captureStream().getTracks(), ...bus.stream.getTracks()]));
  recorder.start();
  paint(canvas, video, look);
  const frames = setInterval(() => paint(canvas, video, look), 40);
  await ended;
  clearInterval(frames);
  const blob = await new Promise(done => { recorder.ondataavailable = e => done(e.data); recorder.stop(); });
  audio.close();
  return blob;
}
