export const RATE = 8000;

export const clock = (ms) => {
  const s = Math.floor(ms / 1000);
  return `${String(Math.floor(s / 60)).padStart(2, "0")}:${String(s % 60).padStart(2, "0")}`;
};

export const toneLevel = (t) => 0.15 + 0.6 * Math.abs(Math.sin(t * 3.1) * Math.cos(t * 1.3));
export const tone = (pitch) => (i) => 0.5 * toneLevel(i / RATE) * Math.sin((2 * Math.PI * pitch * i) / RATE);

export function toWav(ms, sampleAt) {
  const n = Math.round((ms / 1000) * RATE);
  const u32 = (v) => String.fromCharCode(v & 255, (v >> 8) & 255, (v >> 16) & 255, v >>> 24);
  let bytes = `RIFF${u32(36 + n)}WAVEfmt ${u32(16)}${u32(0x10001)}${u32(RATE)}${u32(RATE)}${u32(0x80001)}data${u32(n)}`;
  for (let i = 0; i < n; i++) bytes += String.fromCharCode(128 + Math.round(127 * Math.max(-1, Math.min(1, sampleAt(i)))));
  return "data:audio/wav;base64," + btoa(bytes);
}
