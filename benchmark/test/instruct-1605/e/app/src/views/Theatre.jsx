import { useEffect, useState } from 'react';
import * as Dialog from '@radix-ui/react-dialog';
import { Button } from '../ui';

const PHASES = ['Exposure', 'Dissection', 'Repair', 'Closure'];

export function Frame({ t = 0 }) {
  return (
    <svg viewBox="0 0 320 150" className="w-full rounded bg-teal-950">
      <circle cx="160" cy="75" r="68" fill="#b5524d" />
      <path d="M105 85q55-35 110 0" stroke="#6e1f1f" strokeWidth="7" fill="none" />
      <path d={`M290 5L${160 + 45 * Math.sin(t)} ${72 + 8 * Math.cos(t)}`} stroke="#ddd" strokeWidth="5" />
    </svg>
  );
}

export default function Theatre({ clip, onClose }) {
  const [t, setT] = useState(0);
  const [rolling, setRolling] = useState(true);

  useEffect(() => {
    if (!rolling || clip.src) return;
    const tick = setInterval(() => setT((n) => (n + 0.25) % 240), 250);
    return () => clearInterval(tick);
  }, [rolling, clip]);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-black/60" />
        <Dialog.Content className="fixed left-1/2 top-1/2 w-full max-w-2xl -translate-x-1/2 -translate-y-1/2 space-y-3 rounded-lg bg-card p-5 text-white">
          <Dialog.Title className="text-lg font-bold">{clip.title}</Dialog.Title>
          <Dialog.Description>{clip.specialty} · {clip.surgeon}</Dialog.Description>
          {clip.src ? <video src={clip.src} controls autoPlay className="w-full" /> : (
            <>
              <Frame t={t} />
              <div className="flex items-center gap-3">
                <Button onClick={() => setRolling(!rolling)}>{rolling ? 'Pause' : 'Play'}</Button>
                <progress className="flex-1" max="240" value={t} />
                <time>{new Date(t * 1000).toISOString().slice(14, 19)} / 04:00</time>
                <span>{PHASES[Math.floor(t / 60)]}</span>
              </div>
            </>
          )}
          <Button onClick={onClose}>Close</Button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
