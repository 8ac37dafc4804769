import { useState } from 'react';
import { euro } from './data';

export default function Clients({ clients, setClients }) {
  const [open, setOpen] = useState(false);
  const [name, setName] = useState('');
  const [rate, setRate] = useState('');
  const [error, setError] = useState('');

  const close = () => {
    setOpen(false);
    setName('');
    setRate('');
    setError('');
  };

  const submit = (e) => {
    e.preventDefault();
    const clean = name.trim();
    if (!clean) return setError('The client needs a name.');
    if (clients.some((c) => c.name.toLowerCase() === clean.toLowerCase())) return setError('That client already exists.');
    if (Number(rate) <= 0) return setError('Enter an hourly rate above zero.');
    setClients([...clients, { id: Date.now(), name: clean, rate: Number(rate) }]);
    close();
  };

  return (
    <main>
      <div className="heading">
        <h2>Clients</h2>
        {!open && <button className="btn" onClick={() => setOpen(true)}>+ New client</button>}
      </div>
      {open && (
        <form className="bar" onSubmit={submit}>
          <input className="grow" placeholder="Client name" value={name} onChange={(e) => setName(e.target.value)} />
          <input type="number" step="any" placeholder="Rate €/h" value={rate} onChange={(e) => setRate(e.target.value)} />
          <button className="btn">Add</button>
          <button type="button" className="mini" onClick={close}>✕</button>
          {error && <div className="error">{error}</div>}
        </form>
      )}
      <div className="cards">
        {clients.map((c) => (
          <div className="card" key={c.id}>
            <div className="avatar">{c.name[0]}</div>
            <h3>{c.name}</h3>
            <span className="dim">{euro(c.rate)} per hour</span>
          </div>
        ))}
      </div>
    </main>
  );
}
