import { useState } from 'react';

function EntryForm({ initial, clients, onSave, onCancel }) {
  const [form, setForm] = useState(initial);
  const [error, setError] = useState('');
  const bind = (name) => ({ name, value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) });

  const submit = (e) => {
    e.preventDefault();
    const hours = Number(form.hours);
    if (!form.task.trim()) return setError('Say what you worked on.');
    if (!form.date) return setError('Pick a date.');
    if (hours <= 0 || hours > 24) return setError('Hours must be more than 0 and at most 24.');
    onSave({ ...form, task: form.task.trim(), hours, clientId: Number(form.clientId) });
    setForm(initial);
    setError('');
  };

  return (
    <form className={onCancel ? 'bar editing' : 'bar'} onSubmit={submit}>
      <input className="grow" placeholder="What did you work on?" {...bind('task')} />
      <select {...bind('clientId')}>
        {clients.map((c) => <option key={c.id} value={c.id}>{c.name}</option>)}
      </select>
      <input type="date" {...bind('date')} />
      <input type="number" step="any" placeholder="Hours" {...bind('hours')} />
      <label>
        <input type="checkbox" checked={form.billable} onChange={(e) => setForm({ ...form, billable: e.target.checked })} /> Billable
      </label>
      <button className="btn">{onCancel ? 'Save' : 'Log time'}</button>
      {onCancel && <button type="button" className="mini" onClick={onCancel}>✕</button>}
      {error && <div className="error">{error}</div>}
    </form>
  );
}

export default function Timesheet({ entries, setEntries, clients }) {
  const [clientFilter, setClientFilter] = useState('');
  const [editingId, setEditingId] = useState(null);

  const blank = { task: '', clientId: clients[0].id, date: new Date().toISOString().slice(0, 10), hours: '', billable: true };
  const visible = entries
    .filter((e) => !clientFilter || e.clientId === Number(clientFilter))
    .sort((a, b) => b.date.localeCompare(a.date));

  const add = (entry) => {
    setEntries([{ ...entry, id: Date.now() }, ...entries]);
    setClientFilter('');
  };

  const update = (entry) => {
    setEntries(entries.map((e) => (e.id === entry.id ? entry : e)));
    setEditingId(null);
  };

  const remove = (entry) => {
    if (!window.confirm(`Delete "${entry.task}"?`)) return;
    setEntries(entries.filter((e) => e.id !== entry.id));
  };

  return (
    <main>
      <EntryForm initial={blank} clients={clients} onSave={add} />
      <div className="heading">
        <h2>Time entries</h2>
        <select value={clientFilter} onChange={(e) => setClientFilter(e.target.value)}>
          <option value="">All clients</option>
          {clients.map((c) => <option key={c.id} value={c.id}>{c.name}</option>)}
        </select>
      </div>
      {visible.map((entry) =>
        entry.id === editingId ? (
          <EntryForm key={entry.id} initial={entry} clients={clients} onSave={update} onCancel={() => setEditingId(null)} />
        ) : (
          <div className="entry" key={entry.id}>
            <span className="dim">{entry.date}</span>
            <span className="grow">{entry.task}</span>
            <span className="chip">{clients.find((c) => c.id === entry.clientId)?.name}</span>
            <span className="dim">{entry.billable ? 'Billable' : 'No charge'}</span>
            <b>{entry.hours} h</b>
            <button className="mini" onClick={() => setEditingId(entry.id)}>✎</button>
            <button className="mini" onClick={() => remove(entry)}>🗑</button>
          </div>
        )
      )}
      {visible.length === 0 && <p className="dim">No time logged yet.</p>}
    </main>
  );
}
