import { useEffect, useRef, useState } from 'react';
import { withFiles } from '../lib/storage';
import type { Video } from '../lib/videos';

const LENGTH = 180;

export default function Player({ video }: { video: Video }) {
  const box = useRef<HTMLElement>(null);
  const [src, setSrc] = useState('');
  const [second, setSecond] = useState(0);
  const [paused, setPaused] = useState(false);

  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
    if (video.file) withFiles((store) => { const get = store.get(video.id); get.onsuccess = () => get.result && setSrc(URL.createObjectURL(get.result)); });
  }, [video]);

  useEffect(() => {
    if (paused) return;
    const timer = setInterval(() => setSecond((s) => (s + 1) % LENGTH), 1000);
    return () => clearInterval(timer);
  }, [paused]);

  return (
    <section id="player" ref={box}>
      <h2>{video.title}</h2>
      {src ? <video src={src} controls autoPlay muted className="h-56" onError={() => setSrc('')} /> : (
        <>
          <svg viewBox="0 0 320 140" className="mb-2 h-56 bg-teal-900">
            <ellipse cx={160} cy={75} rx={85} ry={45} fill="#d98880" />
            <path d={`M100 75h${(second * 6) % 120}`} stroke="#7b241c" strokeWidth={4} strokeDasharray="4 2" />
            <path d={`M${100 + ((second * 6) % 120)} 75l50 -70`} stroke="#ddd" strokeWidth={4} />
          </svg>
          <button title={paused ? 'Play' : 'Pause'} onClick={() => setPaused(!paused)}>{paused ? '▶' : '❚❚'}</button>
          <progress max={LENGTH} value={second} /> <time>{Math.floor(second / 60)}:{String(second % 60).padStart(2, '0')}</time> / 3:00
        </>
      )}
    </section>
  );
}
