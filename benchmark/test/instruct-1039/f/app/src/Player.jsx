import { useEffect, useState } from "react";

const LENGTH = 90;
const clock = (s) => `${Math.floor(s / 60)}:${String(Math.floor(s % 60)).padStart(2, "0")}`;

export default function Player({ exhibit, autoplay }) {
  const [time, setTime] = useState(0);
  const [playing, setPlaying] = useState(autoplay);

  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setTime((t) => Math.min(LENGTH, t + 0.25)), 250);
    return () => clearInterval(timer);
  }, [playing]);

  useEffect(() => {
    if (time >= LENGTH) setPlaying(false);
  }, [time]);

  const toggle = () => {
    if (time >= LENGTH) setTime(0);
    setPlaying(!playing);
  };
  const zoom = (time % 10) * 8;

  return (
    <div className="player">
      <h4>Video: {exhibit.film}</h4>
      <svg viewBox={`${zoom} ${zoom * 0.5625} ${320 - zoom * 2} ${180 - zoom * 1.125}`} onClick={toggle}>
        <image href={exhibit.image} width="320" height="180" />
      </svg>
      <p className="caption">{exhibit.scenes[Math.min(2, Math.floor(time / 30))]}</p>
      <div className="controls">
        <button onClick={toggle}>{playing ? "Pause" : "Play"}</button>
        <input type="range" max={LENGTH} step="0.25" value={time} onChange={(e) => setTime(+e.target.value)} />
        <time>{clock(time)} / {clock(LENGTH)}</time>
      </div>
    </div>
  );
}
