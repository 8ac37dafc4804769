import { useState } from 'react';
import { DINNER, quote, today } from './huts';

const STEPS = ['Your stay', 'Contact', 'Review'];

function Row({ label, children }) {
  return (
    <div className="mb-4">
      <div className="mb-1 text-sm font-medium text-slate-600">{label}</div>
      {children}
    </div>
  );
}

export default function Booking({ hut, onBook, onExit }) {
  const [step, setStep] = useState(0);
  const [form, setForm] = useState({ date: '', nights: 1, walkers: 2, dinner: false, name: '', email: '' });
  const [error, setError] = useState('');
  const [busy, setBusy] = useState(false);
  const bind = (name) => ({ name, value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) });
  const cost = quote(hut, form);
  const isCount = (value) => Number.isInteger(Number(value)) && value >= 1;

  function check() {
    if (step === 0) {
      if (!form.date) return 'Choose an arrival date.';
      if (form.date < today()) return 'The arrival date has already passed.';
      if (!isCount(form.nights) || !isCount(form.walkers)) return 'Nights and walkers must be whole numbers from 1.';
      if (form.walkers > hut.bunks) return `This hut sleeps ${hut.bunks} at most.`;
    } else {
      if (!form.name.trim()) return 'Who is leading the party?';
      if (!/^\S+@\S+\.\S+$/.test(form.email)) return 'Enter a valid email address.';
    }
    return '';
  }

  function next() {
    const problem = check();
    setError(problem);
    if (!problem) setStep(step + 1);
  }

  function reserve() {
    setBusy(true);
    setTimeout(() => onBook({ ...form, hutId: hut.id, total: cost.total, ref: `HB-${Date.now().toString(36).slice(-5).toUpperCase()}` }), 700);
  }

  return (
    <section className="tile mx-auto max-w-xl">
      <h2 className="text-xl font-bold">Book {hut.name}</h2>
      <ol className="my-4 flex gap-2 text-sm">
        {STEPS.map((name, i) => (
          <li key={name} className={`flex-1 border-t-4 pt-1 ${i <= step ? 'border-steel' : 'border-slate-200 text-slate-400'}`}>{name}</li>
        ))}
      </ol>
      {step === 0 && (
        <>
          <Row label="Arrival date"><input type="date" className="field" {...bind('date')} /></Row>
          <Row label="Nights"><input type="number" className="field" {...bind('nights')} /></Row>
          <Row label="Walkers"><input type="number" className="field" {...bind('walkers')} /></Row>
          <label className="flex gap-2">
            <input type="checkbox" checked={form.dinner} onChange={(e) => setForm({ ...form, dinner: e.target.checked })} />
            Add dinner (€{DINNER} per walker per night)
          </label>
        </>
      )}
      {step === 1 && (
        <>
          <Row label="Party leader's name"><input className="field" {...bind('name')} /></Row>
          <Row label="Email"><input type="email" className="field" {...bind('email')} /></Row>
        </>
      )}
      {step === 2 && (
        <div className="space-y-2">
          <p>{form.name}, arriving {form.date}</p>
          <p className="flex justify-between"><span>Bunks: €{hut.price} × {form.walkers} walkers × {form.nights} night(s)</span> €{cost.beds}</p>
          <p className="flex justify-between"><span>Dinners</span> €{cost.meals}</p>
          <p className="flex justify-between border-t pt-2 text-lg font-bold"><span>Total</span> €{cost.total}</p>
        </div>
      )}
      {error && <p className="mt-3 text-red-600">{error}</p>}
      <div className="mt-6 flex justify-between">
        <button className="btn-quiet" disabled={busy} onClick={() => { setError(''); step ? setStep(step - 1) : onExit(); }}>Back</button>
        {step < 2
          ? <button className="btn" onClick={next}>Continue</button>
          : <button className="btn" disabled={busy} onClick={reserve}>{busy ? 'Reserving…' : 'Reserve bunks'}</button>}
      </div>
    </section>
  );
}
