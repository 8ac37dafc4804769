import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { Mic, Pause, Play, Save, Square } from "lucide-react";
import { clock } from "./wav";

export default function Record({ rec, nextName, onSave }) {
  const navigate = useNavigate();
  const [error, setError] = useState("");

  const save = (e) => {
    e.preventDefault();
    const name = new FormData(e.target).get("fileName").trim();
    if (!name) return setError("Give the audio file a name.");
    try {
      onSave({ id: crypto.getRandomValues(new Uint32Array(1))[0], name, ms: rec.ms, at: Date.now(), src: rec.audio() });
    } catch {
      return setError("There is not enough storage left for this recording.");
    }
    rec.reset();
    navigate("/files");
  };

  return (
    <section className="card text-center">
      <span className="phase rounded-full bg-almond px-4 py-1 text-sm font-medium">{rec.phase}</span>
      <p className="mt-6 text-sm text-sienna">Recording time</p>
      <time className="block text-7xl font-light tabular-nums">{clock(rec.ms)}</time>
      <svg viewBox="0 0 360 100" className="wave mt-6 w-full rounded-2xl bg-almond/60 fill-sienna">
        <path d="M0 50H360" className="stroke-sienna/30" />
        {rec.levels.map((v, i) => {
          const h = 4 + 90 * Math.min(1, Math.abs(v));
          return <rect key={i} x={i * 6 + 1} y={50 - h / 2} width="4" height={h} rx="2" />;
        })}
      </svg>
      <p className="mb-6 mt-1 text-xs text-sienna">Audio waveform</p>
      <div className="flex flex-wrap justify-center gap-3">
        {!rec.active && <button className="control" onClick={rec.start}><Mic size={18} />Start recording</button>}
        {rec.phase === "Recording" && <button className="quiet" onClick={() => rec.setPhase("Paused")}><Pause size={18} />Pause recording</button>}
        {rec.phase === "Paused" && <button className="quiet" onClick={() => rec.setPhase("Recording")}><Play size={18} />Continue recording</button>}
        {rec.active && <button className="control" onClick={() => { setError(""); rec.setPhase("Stopped"); }}><Square size={18} />Stop recording</button>}
      </div>
      {rec.noMic && <p className="mt-4 text-sm">No microphone found, so a demo tone is used as the input.</p>}

      {rec.phase === "Stopped" && (
        <div className="fixed inset-0 z-10 grid place-items-center bg-sienna-dark/50 p-4 backdrop-blur-sm">
          <form role="dialog" onSubmit={save} className="card w-full max-w-sm space-y-4 text-left">
            <h2 className="text-xl font-semibold">Save your recording</h2>
            <p>Length {clock(rec.ms)}</p>
            <label className="block text-sm">File name<input name="fileName" defaultValue={nextName} className="field" /></label>
            {error && <p className="text-sm text-red-700">{error}</p>}
            <div className="flex justify-end gap-2">
              <button type="button" className="quiet" onClick={rec.reset}>Discard</button>
              <button className="control"><Save size={18} />Save audio file</button>
            </div>
          </form>
        </div>
      )}
    </section>
  );
}
