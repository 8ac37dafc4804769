import { useState } from "react";
import { times, type Place, type Reservation } from "../data";

export default function ReserveForm({ place, existing, done }: { place: Place; existing: Reservation[]; done: (r: Reservation) => void }) {
  const today = new Date().toISOString().slice(0, 10);
  const [day, setDay] = useState(today);
  const [time, setTime] = useState(0);
  const [phone, setPhone] = useState("");
  const taken = (id: number) => existing.some((r) => r.place === place.name && r.day === day && r.time === id);
  return (
    <>
      <label className="block">Day *<input className="field" type="date" min={today} value={day} onChange={(e) => { setDay(e.target.value); setTime(0); }} /></label>
      <p>Time *</p>
      <div className="grid grid-cols-2 gap-2">
        {times.map((t) => (
          <button key={t.id} disabled={taken(t.id)} onClick={() => setTime(t.id)} className={`rounded border p-2 disabled:opacity-50 ${time === t.id ? "bg-[magenta]" : ""}`}>
            {t.label}{taken(t.id) && " (taken)"}
          </button>
        ))}
      </div>
      <label className="block">Mobile number *<input className="field" type="tel" value={phone} onChange={(e) => setPhone(e.target.value)} /></label>
      <button className="btn" onClick={() => done({ place: place.name, day, time, phone })}>Confirm</button>
    </>
  );
}
