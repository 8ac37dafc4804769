import { FormEvent, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Details, pause, useBook } from './store';

const FIELDS: [keyof Details, string][] = [['name', 'Name'], ['email', 'Email'], ['town', 'Town'], ['piano', 'Piano']];

export function ClientForm() {
  const { id } = useParams();
  const navigate = useNavigate();
  const { clients, add, update } = useBook();
  const existing = clients.find((c) => c.id === id);
  const [draft, setDraft] = useState<Details>(existing ?? { name: '', email: '', town: '', piano: '' });
  const [errors, setErrors] = useState<Partial<Details>>({});
  const [saving, setSaving] = useState(false);

  async function submit(event: FormEvent) {
    event.preventDefault();
    const found: Partial<Details> = {};
    if (!/^\S+@\S+\.\S+$/.test(draft.email)) found.email = 'That does not look like an email address';
    for (const [key, label] of FIELDS) if (!draft[key].trim()) found[key] = `${label} is required`;
    setErrors(found);
    if (Object.keys(found).length) return;
    setSaving(true);
    await pause();
    if (existing) update(existing.id, draft);
    else add(draft);
    navigate(existing ? `/clients/${id}` : '/');
  }

  return (
    <form className="card details" onSubmit={submit}>
      <h1>{existing ? 'Edit client' : 'New client'}</h1>
      {FIELDS.map(([key, label]) => (
        <label key={key}>
          {label}
          <input name={key} value={draft[key]} onChange={(e) => setDraft({ ...draft, [key]: e.target.value })} />
          {errors[key] && <span className="error">{errors[key]}</span>}
        </label>
      ))}
      <button disabled={saving}>{saving ? 'Saving…' : 'Save client'}</button>
      <button type="button" className="quiet" onClick={() => navigate(-1)}>Cancel</button>
    </form>
  );
}
