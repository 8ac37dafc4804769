import { useState } from 'react';
import { DAYS, SLOTS, priceOf, useBookings } from './store';

const SERVICES = ['Home cleaning', 'Garden tidy', 'Odd jobs'];
const PAYMENTS = ['Card on arrival', 'PayPal', 'Bank transfer'];
const blank = () => ({ name: '', email: '', service: SERVICES[0], payment: PAYMENTS[0], visits: [{ day: DAYS[0], slot: 'morning' }] });

export default function Book() {
  const complete = useBookings(s => s.complete);
  const [form, setForm] = useState(blank);
  const [done, setDone] = useState(null);
  const [clash, setClash] = useState(false);
  const { visits } = form;

  const change = e => setForm({ ...form, [e.target.name]: e.target.value });
  const setVisits = next => setForm({ ...form, visits: next });
  const tweak = (at, patch) => setVisits(visits.map((v, i) => (i === at ? { ...v, ...patch } : v)));
  const addVisit = () => setVisits([...visits, { day: DAYS.find(d => visits.every(v => v.day !== d)) || DAYS[0], slot: 'morning' }]);

  const submit = e => {
    e.preventDefault();
    const overlap = visits.some((a, i) => visits.some((b, j) => i !== j && a.day === b.day && (a.slot === b.slot || a.slot === 'full')));
    setClash(overlap);
    if (overlap) return;
    setDone(complete(form));
    setForm(blank());
    window.scrollTo(0, 0);
  };

  return (
    <>
      <h1>Borrow a pair of hands</h1>
      {done && (
        <div className="receipt">
          <h2>Consider it handled! Order {done.ref} is confirmed.</h2>
          <table>
            <tbody>
              {done.visits.map((v, i) => <tr key={i}><td>{v.day}</td><td>{SLOTS[v.slot].label}</td><td>${SLOTS[v.slot].price}</td></tr>)}
            </tbody>
          </table>
          <p>{done.service} · Total ${done.total} · Payment: {done.method}</p>
          <p>An order summary email was sent to our administrator, admin@sparehands.example.</p>
        </div>
      )}
      <form onSubmit={submit}>
        <fieldset className="row">
          <legend>Who are we helping?</legend>
          <label className="stack">Name *<input name="name" value={form.name} onChange={change} /></label>
          <label className="stack">Email *<input name="email" value={form.email} onChange={change} /></label>
          <label className="stack">Service
            <select name="service" value={form.service} onChange={change}>{SERVICES.map(s => <option key={s}>{s}</option>)}</select>
          </label>
        </fieldset>
        <fieldset>
          <legend>When shall we knock?</legend>
          <table>
            <thead><tr><th>Date</th><th>Time slot</th><th>Price</th><th></th></tr></thead>
            <tbody>
              {visits.map((v, i) => (
                <tr key={i}>
                  <td><select value={v.day} onChange={e => tweak(i, { day: e.target.value })}>{DAYS.map(d => <option key={d}>{d}</option>)}</select></td>
                  <td>
                    <select value={v.slot} onChange={e => tweak(i, { slot: e.target.value })}>
                      {Object.entries(SLOTS).map(([key, s]) => <option key={key} value={key}>{s.label}</option>)}
                    </select>
                  </td>
                  <td>${SLOTS[v.slot].price}</td>
                  <td><button type="button" disabled={visits.length === 1} onClick={() => setVisits(visits.filter(x => x !== v))}>Drop it</button></td>
                </tr>
              ))}
            </tbody>
          </table>
          <button type="button" onClick={addVisit}>+ One more day</button>
          <span className="total">Total ${priceOf(visits)}</span>
        </fieldset>
        <fieldset className="row">
          <legend>How will you pay?</legend>
          {PAYMENTS.map(p => (
            <label key={p}><input type="radio" name="payment" value={p} checked={form.payment === p} onChange={change} /> {p}</label>
          ))}
        </fieldset>
        {clash && <p className="oops">Two of your visits overlap. Please move one.</p>}
        <button>Pay and shake on it</button>
      </form>
    </>
  );
}
