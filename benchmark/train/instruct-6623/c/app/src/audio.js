export const RATE = 8000
export const TICK = RATE / 10

export const stamp = (ticks) => [ticks / 600, (ticks / 10) % 60].map((n) => String(Math.floor(n)).padStart(2, "0")).join(":")

export const hum = (tick, pitch = 220) =>
  Uint8Array.from({ length: TICK }, (_, i) => 128 + (12 + 60 * Math.abs(Math.sin(tick / 3) * Math.cos(tick / 7))) * Math.sin((2 * Math.PI * pitch * i) / RATE))

export function toWav(chunks) {
  const size = chunks.length * TICK
  const u32 = (n) => String.fromCharCode(n & 255, (n >> 8) & 255, (n >> 16) & 255, n >>> 24)
  const head = `RIFF${u32(size + 36)}WAVEfmt ${u32(16)}${u32(0x10001)}${u32(RATE)}${u32(RATE)}${u32(0x80001)}data${u32(size)}`
  return "data:audio/wav;base64," + btoa(head + chunks.map((c) => String.fromCharCode(...c)).join(""))
}

export async function openMic() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true })
  const ctx = new AudioContext({ sampleRate: RATE })
  const analyser = new AnalyserNode(ctx, { fftSize: 1024 })
  ctx.createMediaStreamSource(stream).connect(analyser)
  return {
    read() {
      const buffer = new Uint8Array(1024)
      analyser.getByteTimeDomainData(buffer)
      return buffer.slice(-TICK)
    },
    close() {
      stream.getTracks().forEach((t) => t.stop())
      ctx.close()
    },
  }
}
