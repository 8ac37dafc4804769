import { useState } from 'react';
import { Link } from 'react-router-dom';
import { isDue, lastTuned, useBook } from './store';

export function ClientList() {
  const clients = useBook((s) => s.clients);
  const [query, setQuery] = useState('');
  const found = clients.filter((c) => `${c.name} ${c.town} ${c.piano}`.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <>
      <header>
        <h1>Clients</h1>
        <input placeholder="Name, town or piano" type="search" value={query} onChange={(e) => setQuery(e.target.value)} />
        <Link className="button" to="/clients/new">New client</Link>
      </header>
      <div className="cards">
        {found.map((c) => (
          <Link key={c.id} className="card" to={`/clients/${c.id}`}>
            <h3>{c.name}</h3>
            <p>{c.piano} · {c.town}</p>
            <small>Last tuned {lastTuned(c) ?? 'never'}</small>
          </Link>
        ))}
      </div>
      {found.length === 0 && <p>No clients match.</p>}
    </>
  );
}

export function Reminders() {
  const due = useBook((s) => s.clients).filter(isDue);
  return (
    <>
      <h1>Due for tuning ({due.length})</h1>
      <p>Pianos that have gone six months without a visit.</p>
      {due.map((c) => (
        <div className="card reminder" key={c.id}>
          <Link to={`/clients/${c.id}`}>{c.name}</Link>
          <span>{c.email}</span>
          <span>Last tuned {lastTuned(c) ?? 'never'}</span>
        </div>
      ))}
    </>
  );
}
