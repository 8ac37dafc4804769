import { useEffect, useState } from "react";
import { Download, Pause, Play, Trash2 } from "lucide-react";
import { clock } from "./wav";

function FileCard({ file, playing, setPlaying, onDelete }) {
  const [pos, setPos] = useState(0);
  useEffect(() => {
    if (!playing) return;
    const from = pos >= file.ms ? 0 : pos;
    const audio = new Audio(file.src);
    audio.currentTime = from / 1000;
    audio.play().catch(() => {});
    setPos(from);
    const origin = Date.now() - from;
    const timer = setInterval(() => {
      setPos(Math.min(file.ms, Date.now() - origin));
      if (Date.now() - origin >= file.ms) setPlaying(null);
    }, 100);
    return () => { clearInterval(timer); audio.pause(); };
  }, [playing]);

  return (
    <article className="card">
      <h3 className="break-words text-lg font-semibold">{file.name}</h3>
      <p className="text-sm text-sienna">{new Date(file.at).toLocaleDateString("en-US", { dateStyle: "medium" })} · WAV</p>
      <div className="mt-3 h-2 rounded-full bg-almond"><div className="h-2 rounded-full bg-sienna" style={{ width: `${(pos / (file.ms || 1)) * 100}%` }} /></div>
      <time className="mb-3 mt-1 block text-sm tabular-nums">{clock(pos)} / {clock(file.ms)}</time>
      <div className="flex flex-wrap gap-2">
        <button className="control" onClick={() => setPlaying(playing ? null : file.id)}>{playing ? <><Pause size={16} />Pause</> : <><Play size={16} />Play</>}</button>
        <a className="quiet" href={file.src} download={`${file.name}.wav`}><Download size={16} />Download</a>
        <button className="ml-auto p-2 text-sienna" title="Delete" onClick={onDelete}><Trash2 size={18} /></button>
      </div>
    </article>
  );
}

export default function Files({ files, onChange }) {
  const [playing, setPlaying] = useState(null);
  return (
    <section className="space-y-4">
      <h2 className="text-xl font-semibold">Saved audio files ({files.length})</h2>
      {files.length === 0 && <p className="card">Nothing saved yet.</p>}
      {files.map((f) => <FileCard key={f.id} file={f} playing={playing === f.id} setPlaying={setPlaying} onDelete={() => onChange(files.filter((x) => x !== f))} />)}
    </section>
  );
}
