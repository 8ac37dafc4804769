import { useState } from 'react';
import { Activity, ArrowLeftRight, Layers, Pencil, Plus, Trash2 } from 'lucide-react';
import SourceForm from './SourceForm';

const INITIAL = [
  { id: 1, name: 'Central', url: 'https://repo.central.example', note: 'Default index' },
  { id: 2, name: 'Nordic', url: 'https://mirror.nordic.example/composer', note: 'EU mirror' },
  { id: 3, name: 'Pacific', url: 'https://php.pacific.example', note: 'APAC mirror' },
  { id: 4, name: 'Satis', url: 'http://satis.office.example', note: 'Private packages' },
];
let nextId = 5;

export default function App() {
  const [page, setPage] = useState('home');
  const [sources, setSources] = useState(INITIAL);
  const [currentId, setCurrentId] = useState(1);
  const [editingId, setEditingId] = useState(null);
  const current = sources.find((s) => s.id === currentId);

  function add(values) {
    setSources([...sources, { ...values, id: nextId++ }]);
    setPage('sources');
  }

  function update(values) {
    setSources(sources.map((s) => (s.id === editingId ? { ...s, ...values } : s)));
    setEditingId(null);
  }

  function remove(source) {
    if (source.id === currentId) return alert('In use. Switch first.');
    if (confirm(`Delete ${source.name}?`)) setSources(sources.filter((s) => s.id !== source.id));
  }

  return (
    <>
      <header>
        <strong>Baton</strong>
        <span>Using: {current.name}</span>
        {page !== 'home' && <button className="ghost" onClick={() => setPage('home')}>← Home</button>}
      </header>
      <main>
        {page === 'home' && (
          <>
            <h1>Composer registries</h1>
            <p>Keep your mirrors together. Swap in a click.</p>
            <div className="grid">
              <button className="tile" onClick={() => setPage('sources')}><Layers /><b>Sources</b>Switch, edit, delete</button>
              <button className="tile" onClick={() => setPage('add')}><Plus /><b>Add</b>New mirror</button>
              <button className="tile" onClick={() => setPage('status')}><Activity /><b>Status</b>Current info</button>
            </div>
          </>
        )}

        {page === 'sources' && (
          <>
            <h1>Sources ({sources.length})</h1>
            <p><button onClick={() => setPage('add')}>+ Add</button></p>
            <div className="grid">
              {sources.map((s) =>
                s.id === editingId ? (
                  <SourceForm key={s.id} source={s} others={sources.filter((o) => o !== s)} onSave={update} onCancel={() => setEditingId(null)} />
                ) : (
                  <article key={s.id} className="card">
                    <h3>{s.name} {s.id === currentId && <em className="badge">Current</em>}</h3>
                    <code>{s.url}</code>
                    <p>{s.note}</p>
                    <div className="actions">
                      <button title="Use" disabled={s.id === currentId} onClick={() => setCurrentId(s.id)}><ArrowLeftRight size={16} /></button>
                      <button title="Edit" onClick={() => setEditingId(s.id)}><Pencil size={16} /></button>
                      <button title="Delete" onClick={() => remove(s)}><Trash2 size={16} /></button>
                    </div>
                  </article>
                )
              )}
            </div>
          </>
        )}

        {page === 'add' && (
          <>
            <h1>Add</h1>
            <SourceForm others={sources} onSave={add} onCancel={() => setPage('sources')} />
          </>
        )}

        {page === 'status' && (
          <>
            <h1>Current source</h1>
            <dl className="card">
              <dt>Name</dt><dd>{current.name}</dd>
              <dt>URL</dt><dd>{current.url}</dd>
              <dt>Note</dt><dd>{current.note || '—'}</dd>
              <dt>Status</dt><dd>Active · {/^https/i.test(current.url) ? 'TLS on' : 'TLS off'}</dd>
              <dt>CLI</dt><dd><code>composer config -g repo.packagist composer {current.url}</code></dd>
            </dl>
          </>
        )}
      </main>
    </>
  );
}
