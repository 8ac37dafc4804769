import { FormEvent, useState } from 'react';
import { DATABASES, DataRecord, fields, firstRecords, useStored } from './model';

export default function Storage({ owner }: { owner: string }) {
  const [records, setRecords] = useStored('fernbase/records', firstRecords);
  const [database, setDatabase] = useStored('fernbase/database', DATABASES[0]);
  const [search, setSearch] = useState('');
  const [draft, setDraft] = useState<Partial<DataRecord> | null>(null);
  const inside = (db: string) => records.filter(r => r.owner === owner && r.database === db);
  const visible = inside(database).filter(r => `${r.title} ${r.content}`.toLowerCase().includes(search.trim().toLowerCase()));

  function save(e: FormEvent<HTMLFormElement>) {
    const { title, content } = fields(e);
    setRecords(draft?.id
      ? records.map(r => (r.id === draft.id ? { ...r, title, content } : r))
      : [...records, { id: Math.max(0, ...records.map(r => r.id)) + 1, owner, database, title, content }]);
    setDraft(null);
    setSearch('');
  }

  return (
    <>
      <div className="mb-5 flex flex-wrap items-end gap-3">
        <label>Database
          <select className="entry" value={database} onChange={e => setDatabase(e.target.value)}>{DATABASES.map(d => <option key={d}>{d}</option>)}</select>
        </label>
        <label className="flex-1">Data retrieval<input type="search" className="entry" placeholder="Search this database" value={search} onChange={e => setSearch(e.target.value)} /></label>
        <button className="solid" onClick={() => setDraft({})}>Add data</button>
      </div>
      {visible.length === 0 && <p>No data to show.</p>}
      <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
        {visible.map(r => (
          <article key={r.id} className="tile">
            <small className="rounded bg-sea px-2 py-0.5">{r.database}</small>
            <h3 className="mt-2 text-lg font-bold">{r.title}</h3>
            <p className="mb-4">{r.content}</p>
            <button className="solid mr-2" onClick={() => setDraft(r)}>Modify</button>
            <button className="quiet" onClick={() => setRecords(records.filter(x => x.id !== r.id))}>Delete</button>
          </article>
        ))}
      </div>
      {draft && (
        <div className="fixed inset-0 grid place-items-center bg-black/40">
          <form className="tile grid w-96 gap-3" onSubmit={save}>
            <h3 className="text-lg font-bold">{draft.id ? 'Modify data' : 'Add data'} in {database}</h3>
            <label>Title *<input name="title" className="entry" defaultValue={draft.title} /></label>
            <label>Content *<textarea name="content" className="entry" defaultValue={draft.content} /></label>
            <button className="solid">Save</button>
            <button type="button" className="quiet" onClick={() => setDraft(null)}>Cancel</button>
          </form>
        </div>
      )}
    </>
  );
}
