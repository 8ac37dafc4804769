import { useState } from 'react';
import { Bar, BarChart, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { SESSIONS, TYPES, cost, sum, today, usd, useStored } from './data.js';

function Overview({ sessions, budget }) {
  const spentIn = (month) => sum(sessions.filter((s) => s.date.startsWith(month)), cost);
  const spent = spentIn(today().slice(0, 7));
  const months = [...new Set(sessions.map((s) => s.date.slice(0, 7)))].sort();
  const chart = months.map((m) => ({
    month: new Date(m + '-15').toLocaleDateString('en-US', { month: 'short', year: 'numeric' }),
    spend: spentIn(m),
  }));
  const tiles = [
    ['Total sessions', sessions.length],
    ['Total energy', +sum(sessions, (s) => s.kwh).toFixed(1) + ' kWh'],
    ['Total cost', usd(sum(sessions, cost))],
    ['Spent this month', usd(spent)],
  ];
  return (
    <>
      <div className="bar"><h1>Overview</h1></div>
      <div className="tiles">
        {tiles.map(([name, value]) => (
          <div className="panel" key={name}><span className="muted">{name}</span><b>{value}</b></div>
        ))}
      </div>
      <div className="panel budget">
        <h3>Monthly budget</h3>
        <progress value={spent} max={budget} />
        <div>{usd(spent)} of {usd(budget)}</div>
        {spent > budget && <p className="warning">You are {usd(spent - budget)} over budget this month.</p>}
      </div>
      <div className="panel">
        <h3>Spend by month</h3>
        <ResponsiveContainer height={300}>
          <BarChart data={chart}>
            <XAxis dataKey="month" stroke="#94a3b8" />
            <YAxis stroke="#94a3b8" />
            <Tooltip formatter={usd} cursor={false} contentStyle={{ background: '#0f172a' }} />
            <Bar dataKey="spend" fill="#a3e635" maxBarSize={90} isAnimationActive={false} />
          </BarChart>
        </ResponsiveContainer>
      </div>
    </>
  );
}

function SessionForm({ initial, onSave, onClose }) {
  const [form, setForm] = useState(initial);
  const [error, setError] = useState('');
  const bind = (name) => ({ name, value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) });
  const submit = (e) => {
    e.preventDefault();
    if (!form.place.trim()) return setError('Enter where you charged.');
    if (!form.date) return setError('Pick a date.');
    if (!(Number(form.kwh) > 0)) return setError('Energy must be more than zero.');
    if (form.rate === '' || Number(form.rate) < 0) return setError('Enter a price of zero or more.');
    onSave({ ...form, place: form.place.trim(), kwh: Number(form.kwh), rate: Number(form.rate) });
  };
  return (
    <div className="overlay">
      <form className="panel" onSubmit={submit} noValidate>
        <h3>{form.id ? 'Edit session' : 'New charging session'}</h3>
        <label>Location<input {...bind('place')} /></label>
        <label>Date<input type="date" {...bind('date')} /></label>
        <label>Charger type<select {...bind('type')}>{TYPES.map((t) => <option key={t}>{t}</option>)}</select></label>
        <label>Energy (kWh)<input type="number" {...bind('kwh')} /></label>
        <label>Price per kWh ($)<input type="number" step="0.01" {...bind('rate')} /></label>
        {error && <div className="error">{error}</div>}
        <div className="bar">
          <button className="primary">Save</button>
          <button type="button" onClick={onClose}>Cancel</button>
        </div>
      </form>
    </div>
  );
}

function Sessions({ sessions, setSessions }) {
  const [type, setType] = useState('');
  const [editing, setEditing] = useState(null);
  const rows = sessions.filter((s) => !type || s.type === type).sort((a, b) => b.date.localeCompare(a.date));
  const save = (next) => {
    if (next.id) setSessions(sessions.map((s) => (s.id === next.id ? next : s)));
    else setSessions([{ ...next, id: Date.now() }, ...sessions]);
    setEditing(null);
  };
  const remove = (row) => {
    if (confirm(`Delete the session at ${row.place}?`)) setSessions(sessions.filter((s) => s.id !== row.id));
  };
  const exportCsv = () => {
    const lines = sessions.map((s) => [s.date, `"${s.place.replaceAll('"', '""')}"`, s.type, s.kwh, cost(s).toFixed(2)].join(','));
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([['Date,Location,Type,kWh,Cost', ...lines].join('\n')], { type: 'text/csv' }));
    link.download = 'charging-sessions.csv';
    link.click();
  };
  return (
    <>
      <div className="bar">
        <h1>Sessions</h1>
        <select value={type} onChange={(e) => setType(e.target.value)}>
          <option value="">All chargers</option>
          {TYPES.map((t) => <option key={t}>{t}</option>)}
        </select>
        <button onClick={exportCsv}>Export CSV</button>
        <button className="primary" onClick={() => setEditing({ place: '', date: today(), type: 'Home', kwh: '', rate: '' })}>Log a charge</button>
      </div>
      <div className="panel">
        <table>
          <thead><tr><th>Date</th><th>Location</th><th>Type</th><th>kWh</th><th>Price</th><th>Cost</th><th /></tr></thead>
          <tbody>
            {rows.map((s) => (
              <tr key={s.id}>
                <td>{s.date}</td><td>{s.place}</td><td>{s.type}</td><td>{s.kwh}</td><td>{usd(s.rate)}</td><td>{usd(cost(s))}</td>
                <td><button onClick={() => setEditing(s)}>Edit</button><button onClick={() => remove(s)}>Delete</button></td>
              </tr>
            ))}
          </tbody>
        </table>
        {!rows.length && <p className="muted">No sessions to show.</p>}
      </div>
      {editing && <SessionForm initial={editing} onSave={save} onClose={() => setEditing(null)} />}
    </>
  );
}

function Settings({ budget, setBudget }) {
  const [value, setValue] = useState(budget);
  const [status, setStatus] = useState(null);
  const submit = (e) => {
    e.preventDefault();
    if (!(Number(value) > 0)) return setStatus(['error', 'The budget must be more than zero.']);
    setBudget(Number(value));
    setStatus(['saved', 'Budget updated.']);
  };
  return (
    <>
      <div className="bar"><h1>Settings</h1></div>
      <form className="panel" onSubmit={submit}>
        <label>Monthly budget ($)<input type="number" step="any" value={value} onChange={(e) => setValue(e.target.value)} /></label>
        <button className="primary">Save</button>
        {status && <div className={status[0]}>{status[1]}</div>}
      </form>
    </>
  );
}

export default function App() {
  const [view, setView] = useState('Overview');
  const [sessions, setSessions] = useStored('ampnest.sessions', SESSIONS);
  const [budget, setBudget] = useStored('ampnest.budget', 80);
  return (
    <div className="shell">
      <aside>
        <div className="logo">AmpNest</div>
        {['Overview', 'Sessions', 'Settings'].map((v) => (
          <button key={v} className={v === view ? 'on' : ''} onClick={() => setView(v)}>{v}</button>
        ))}
      </aside>
      <main>
        {view === 'Overview' && <Overview sessions={sessions} budget={budget} />}
        {view === 'Sessions' && <Sessions sessions={sessions} setSessions={setSessions} />}
        {view === 'Settings' && <Settings budget={budget} setBudget={setBudget} />}
      </main>
    </div>
  );
}
