import { useState } from 'react';

const URL_SHAPE = /^https?:\/\/(localhost|[a-z0-9-]+(\.[a-z0-9-]+)+)(:\d+)?(\/\S*)?$/i;

export default function SourceForm({ source, others, onSave, onCancel }) {
  const [name, setName] = useState(source?.name ?? '');
  const [url, setUrl] = useState(source?.url ?? '');
  const [note, setNote] = useState(source?.note ?? '');

  function submit(event) {
    event.preventDefault();
    const next = { name: name.trim(), url: url.trim(), note: note.trim() };
    if (!next.name || !next.url) return alert('Name and URL required.');
    if (!URL_SHAPE.test(next.url)) return alert('Bad URL. Use https://host/path.');
    if (others.some((s) => s.name.toLowerCase() === next.name.toLowerCase())) return alert('Name taken.');
    onSave(next);
  }

  return (
    <form className="card" onSubmit={submit}>
      <label>Name<input name="name" value={name} onChange={(e) => setName(e.target.value)} /></label>
      <label>URL<input name="url" placeholder="https://" value={url} onChange={(e) => setUrl(e.target.value)} /></label>
      <label>Note<input name="note" value={note} onChange={(e) => setNote(e.target.value)} /></label>
      <div className="actions">
        <button>Save</button>
        <button type="button" className="ghost" onClick={onCancel}>Cancel</button>
      </div>
    </form>
  );
}
