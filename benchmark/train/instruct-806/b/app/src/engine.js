export const RATE = 22050;
export const pictureFilters = [
  { name: 'Black and white', css: 'grayscale(1)' },
  { name: 'Old photo', css: 'sepia(1)' },
  { name: 'Soft blur', css: 'blur(5px)' },
];
export const soundFilters = [
  { name: 'Echo', run: (s) => s.map((v, i) => v * 0.7 + (s[i - 5500] || 0) * 0.45) },
  { name: 'Wobble', run: (s) => s.map((v, i) => v * (0.6 + 0.4 * Math.sin(i / 500))) },
  { name: 'Louder', run: (s) => s.map((v) => Math.tanh(v * 2.5)) },
];
export const cssFor = (clip) => clip.chain.map((f) => f.css).join(' ') || 'none';

export async function renderSound(clip) {
  let samples;
  if (clip.file) {
    const decoded = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await clip.file.arrayBuffer());
    samples = decoded.getChannelData(0);
  } else {
    const tune = [392, 494, 587, 440];
    samples = Float32Array.from({ length: RATE * 12 }, (_, i) => {
      const t = i / RATE;
      return 0.4 * Math.sin(2 * Math.PI * tune[Math.floor(t * 2) % 4] * t) * Math.exp(-6 * (t % 0.5));
    });
  }
  return clip.chain.reduce((s, f) => f.run(s), samples);
}

export function toWav(samples) {
  const pcm = Int16Array.from(samples, (v) => Math.max(-1, Math.min(1, v)) * 32767);
  const u32 = (...n) => new Uint32Array(n);
  return new Blob(['RIFF', u32(36 + pcm.byteLength), 'WAVEfmt ', u32(16, 0x10001, RATE, RATE * 2, 0x100002), 'data', u32(pcm.byteLength), pcm], { type: 'audio/wav' });
}

export function paintBeach(ctx, t) {
  ctx.fillStyle = '#35a7ff'; ctx.fillRect(0, 0, 480, 270);
  ctx.fillStyle = '#ffd400'; ctx.beginPath(); ctx.arc(390, 60, 32, 0, 7); ctx.fill();
  ctx.fillStyle = '#00897b'; ctx.fillRect(0, 190, 480, 80);
  const x = (40 + t * 50) % 480;
  ctx.fillStyle = '#e53935'; ctx.beginPath(); ctx.moveTo(x, 195); ctx.lineTo(x + 70, 195); ctx.lineTo(x + 20, 100); ctx.fill();
}

export async function renderPicture(clip) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 270 });
  const ctx = canvas.getContext('2d');
  let video;
  if (clip.file) {
    video = Object.assign(document.createElement('video'), { src: clip.url, muted: true });
    await video.play();
    canvas.width = video.videoWidth;
    canvas.height = video.videoHeight;
  }
  const stream = canvas.captureStream(25);
  video?.captureStream?.().getAudioTracks().forEach((track) => stream.addTrack(track));
  const recorder = new MediaRecorder(stream);
  const parts = [];
  let frame = 0;
  recorder.ondataavailable = (e) => e.data.size && parts.push(e.data);
  recorder.start(100);
  const timer = setInterval(() => {
    ctx.filter = cssFor(clip);
    if (video) ctx.drawImage(video, 0, 0); else paintBeach(ctx, frame++ / 25);
    if ((video ? video.ended : frame > 75) && parts.length) { clearInterval(timer); recorder.stop(); }
  }, 40);
  await new Promise((done) => { recorder.onstop = done; });
  return new Blob(parts, { type: 'video/webm' });
}
