const RATE = 22050

function demoTune() {
  const notes = [262, 330, 392, 523, 392, 330]
  return Float32Array.from({ length: RATE * 12 }, (_, i) => {
    const t = i / RATE
    return 0.4 * Math.sin(2 * Math.PI * notes[Math.floor(t * 2) % 6] * t) * (1 - (t * 2) % 1)
  })
}

function demoFrame(ctx, t) {
  const { width: w, height: h } = ctx.canvas
  ctx.fillStyle = '#4aa8f0'; ctx.fillRect(0, 0, w, h)
  ctx.fillStyle = '#ffd21f'; ctx.beginPath(); ctx.arc(390, 60, 34, 0, 7); ctx.fill()
  ctx.fillStyle = '#2e9c4a'; ctx.fillRect(0, 200, w, h)
  ctx.fillStyle = '#e0322b'; ctx.fillRect(30 + t * 70, 165, 80, 45)
}

async function glazeAudio(blob, glaze) {
  const dry = blob ? await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer()) : null
  const channels = dry ? Array.from({ length: dry.numberOfChannels }, (_, c) => dry.getChannelData(c)) : [demoTune()]
  const { speed = 1, echo = 0, smooth = 0, gain = 1 } = glaze || {}
  return channels.map(src => {
    const out = new Float32Array(Math.max(1, Math.floor(src.length / speed)))
    const lag = Math.floor(RATE * 0.3)
    for (let i = 0; i < out.length; i++) {
      out[i] = src[Math.floor(i * speed)] * gain * (1 - smooth) + (out[i - 1] || 0) * smooth + (i >= lag ? out[i - lag] * echo : 0)
    }
    return out
  })
}

function toWav(channels) {
  const n = channels.length, size = channels[0].length * n * 2
  const v = new DataView(new ArrayBuffer(44 + size))
  const tag = (at, s) => [...s].forEach((ch, i) => v.setUint8(at + i, ch.charCodeAt(0)))
  tag(0, 'RIFF'); v.setUint32(4, 36 + size, true); tag(8, 'WAVEfmt '); v.setUint32(16, 16, true)
  v.setUint16(20, 1, true); v.setUint16(22, n, true); v.setUint32(24, RATE, true); v.setUint32(28, RATE * n * 2, true)
  v.setUint16(32, n * 2, true); v.setUint16(34, 16, true); tag(36, 'data'); v.setUint32(40, size, true)
  channels.forEach((ch, c) => ch.forEach((s, i) => v.setInt16(44 + (i * n + c) * 2, Math.max(-1, Math.min(1, s)) * 32767, true)))
  return new Blob([v], { type: 'audio/wav' })
}

function openVideo(blob) {
  return new Promise((resolve, reject) => {
    const v = document.createElement('video')
    v.onloadeddata = () => resolve(v)
    v.onerror = reject
    v.src = URL.createObjectURL(blob)
  })
}

async function glazeVideo(blob, glaze) {
  const video = blob && await openVideo(blob)
  const canvas = Object.assign(document.createElement('canvas'), { width: video?.videoWidth || 480, height: video?.videoHeight || 270 })
  const ctx = canvas.getContext('2d')
  ctx.filter = glaze?.filter ?? 'none'
  const stream = canvas.captureStream()
  if (video?.captureStream) video.captureStream().getAudioTracks().forEach(t => stream.addTrack(t))
  const recorder = new MediaRecorder(stream), parts = []
  recorder.ondataavailable = e => parts.push(e.data)
  recorder.start(100)
  if (video) await video.play()
  let t = 0
  const timer = setInterval(() => {
    t += 0.04
    video ? ctx.drawImage(video, 0, 0) : demoFrame(ctx, t % 5)
    if (video ? video.ended : t >= 5 && parts.some(p => p.size > 200)) { clearInterval(timer); recorder.stop() }
  }, 40)
  await new Promise(done => recorder.onstop = done)
  return new Blob(parts, { type: 'video/webm' })
}
