import { FormEvent, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { pause, useBook } from './store';

export function ClientPage() {
  const { id } = useParams();
  const navigate = useNavigate();
  const { clients, remove, logVisit } = useBook();
  const client = clients.find((c) => c.id === id);
  const [logging, setLogging] = useState(false);
  const [saving, setSaving] = useState(false);
  const [notice, setNotice] = useState('');
  if (!client) return <p>This client is not in the book.</p>;

  const billed = client.visits.reduce((total, v) => total + v.fee, 0);

  const saveVisit = async (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    setSaving(true);
    await pause();
    logVisit(client.id, { date: String(data.get('date')), work: String(data.get('work')), fee: Number(data.get('fee')) });
    setSaving(false);
    setLogging(false);
    setNotice(`Visit recorded for ${client.name}.`);
  };

  const deleteClient = () => {
    if (!window.confirm(`Remove ${client.name} and their visits?`)) return;
    remove(client.id);
    navigate('/');
  };

  return (
    <>
      <header>
        <h1>{client.name}</h1>
        <Link className="button quiet" to="edit">Edit</Link>
        <button className="quiet" onClick={deleteClient}>Delete</button>
      </header>
      <p>{client.piano} · {client.town} · {client.email}</p>
      {notice && <p className="notice">{notice}</p>}
      <section className="card">
        <header>
          <h2>Visits</h2>
          {!logging && <button onClick={() => setLogging(true)}>Log visit</button>}
        </header>
        {logging && (
          <form className="visit" onSubmit={saveVisit}>
            <input name="date" type="date" required defaultValue={new Date().toISOString().slice(0, 10)} />
            <input name="work" placeholder="Work done" required pattern=".*\S.*" />
            <input name="fee" type="number" placeholder="Fee (£)" min="0" step="0.01" required />
            <button disabled={saving}>Record</button>
          </form>
        )}
        <table>
          <thead><tr><th>Date</th><th>Work</th><th>Fee</th></tr></thead>
          <tbody>
            {client.visits.map((v, i) => <tr key={i}><td>{v.date}</td><td>{v.work}</td><td>£{v.fee.toFixed(2)}</td></tr>)}
          </tbody>
        </table>
        <p className="billed">Total billed: £{billed.toFixed(2)}</p>
      </section>
    </>
  );
}
