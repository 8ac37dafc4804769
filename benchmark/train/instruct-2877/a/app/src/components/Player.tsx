import { useEffect, useState } from "react";
import type { lessons } from "../data";

export default function Player({ lesson }: { lesson: (typeof lessons)[number] }) {
  const [tenths, setTenths] = useState(0);
  const [on, setOn] = useState(false);
  const over = tenths >= lesson.seconds * 10;
  useEffect(() => {
    if (!on || over) return;
    const id = setInterval(() => setTenths((n) => Math.min(n + 1, lesson.seconds * 10)), 100);
    return () => clearInterval(id);
  }, [on, over]);
  const swing = Math.abs(Math.sin(tenths / 5));
  return (
    <>
      <svg viewBox="0 0 320 180" className="rounded bg-black" stroke="magenta" strokeWidth="6" strokeLinecap="round">
        <circle cx="160" cy="35" r="12" />
        <path d="M160 50v50" />
        {[1, -1].map((side) => (
          <g key={side}>
            <path d="M160 60v40" transform={`rotate(${side * (25 + swing * lesson.arms * 1.6)} 160 60)`} />
            <path d="M160 100v45" transform={`rotate(${side * (10 + swing * lesson.legs)} 160 100)`} />
          </g>
        ))}
        <text x="160" y="170" textAnchor="middle" fill="white" stroke="none" fontSize="13">{lesson.cues[Math.floor(tenths / 40) % 3]}</text>
      </svg>
      <progress className="w-full" max={lesson.seconds * 10} value={tenths} />
      <button className="btn mr-3" onClick={() => { if (over) setTenths(0); else setOn(!on); }}>{on && !over ? "Pause" : "Play"}</button>
      <time>{Math.floor(tenths / 10)} / {lesson.seconds} sec</time>
    </>
  );
}
