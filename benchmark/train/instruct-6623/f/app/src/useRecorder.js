import { useEffect, useRef, useState } from "react";
import { RATE, tone, toneLevel, toWav } from "./wav";

export default function useRecorder() {
  const [phase, setPhase] = useState("Ready");
  const [ms, setMs] = useState(0);
  const [levels, setLevels] = useState([]);
  const [noMic, setNoMic] = useState(false);
  const take = useRef({});
  const active = phase === "Recording" || phase === "Paused";

  useEffect(() => {
    if (!active) return;
    const t = take.current;
    let release, over;
    (async () => {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      if (over) return stream.getTracks().forEach((track) => track.stop());
      const ctx = new AudioContext({ sampleRate: RATE });
      const tap = ctx.createScriptProcessor(512, 1, 1);
      tap.onaudioprocess = (e) => {
        const chunk = e.inputBuffer.getChannelData(0);
        t.level = Math.max(...chunk);
        if (t.live) t.samples.push(...chunk);
      };
      ctx.createMediaStreamSource(stream).connect(tap).connect(ctx.destination);
      release = () => { stream.getTracks().forEach((track) => track.stop()); ctx.close(); };
      setNoMic(false);
    })().catch(() => setNoMic(true));
    return () => { over = true; release?.(); };
  }, [active]);

  useEffect(() => {
    if (phase !== "Recording") return;
    const t = take.current;
    const origin = Date.now() - ms;
    t.live = true;
    const timer = setInterval(() => {
      const now = Date.now() - origin;
      setMs(now);
      setLevels((l) => [...l.slice(-59), t.level ?? toneLevel(now / 1000)]);
    }, 100);
    return () => { t.live = false; clearInterval(timer); };
  }, [phase]);

  const reset = () => { setMs(0); setLevels([]); setPhase("Ready"); };
  return {
    phase, ms, levels, noMic, active, setPhase, reset,
    start() { take.current = { samples: [] }; reset(); setPhase("Recording"); },
    audio() {
      const { samples } = take.current;
      return toWav(ms, samples.length ? (i) => samples[i] ?? 0 : tone(260));
    },
  };
}
