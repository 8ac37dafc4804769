import { useState } from 'react';
import { X } from 'lucide-react';
import { draftChapters, research, review } from './assistant';

function Dialog({ title, onClose, children }) {
  return (
    <div className="fixed inset-0 z-10 flex items-center justify-center bg-black/50 p-4">
      <div role="dialog" className="sheet max-h-[85vh] w-full max-w-lg overflow-auto">
        <div className="flex items-start justify-between"><h2>{title}</h2><button aria-label="Close" onClick={onClose}><X /></button></div>
        {children}
      </div>
    </div>
  );
}

export function Books({ books, onCreate, onOpen }) {
  const [form, setForm] = useState(null);
  const bind = (name) => ({ name, className: 'entry', value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) });
  const submit = (e) => {
    e.preventDefault();
    if (!form.title.trim() || !form.concept.trim()) return setForm({ ...form, error: 'Title and book concept are required.' });
    onCreate({ title: form.title.trim(), concept: form.concept.trim(), ideas: form.ideas, kind: form.kind });
    setForm(null);
  };
  return (
    <section className="sheet">
      <h2>My books</h2>
      <button className="pill" onClick={() => setForm({ title: '', concept: '', ideas: '', kind: 'Business' })}>New book concept</button>
      <ul>
        {books.map((b, i) => (
          <li key={i}>
            <b>{b.title}</b> · {b.kind} · {b.published ? 'Published' : 'Draft'}
            <p>{b.concept}</p>
            {b.ideas && <p className="text-sm text-teal-100">Ideas: {b.ideas}</p>}
            <button className="pill" onClick={() => onOpen(i)}>Open</button>
          </li>
        ))}
      </ul>
      {form && (
        <Dialog title="New book concept" onClose={() => setForm(null)}>
          <form onSubmit={submit}>
            <label>Title<input {...bind('title')} /></label>
            <label>Type<select {...bind('kind')}><option>Business</option><option>Life</option></select></label>
            <label>Book concept<textarea {...bind('concept')} /></label>
            <label>Ideas (separated by commas)<textarea {...bind('ideas')} /></label>
            {form.error && <p className="text-amber-300">{form.error}</p>}
            <button className="pill">Create book</button>
          </form>
        </Dialog>
      )}
    </section>
  );
}

export function Content({ book, update }) {
  const [edit, setEdit] = useState(null);
  const [report, setReport] = useState(null);
  const generate = () => {
    const fresh = draftChapters(book).filter((d) => !book.chapters.some((c) => c.heading === d.heading));
    const extra = { heading: `Reflection ${book.chapters.length + 1}`, text: `Return to “${book.concept}” and describe one moment when it was put to the test.` };
    update({ chapters: [...book.chapters, ...(fresh.length ? fresh : [extra])] });
  };
  const save = (e) => {
    e.preventDefault();
    const chapters = [...book.chapters];
    chapters[edit.index] = { heading: e.target.heading.value, text: e.target.text.value };
    update({ chapters });
    setEdit(null);
  };
  return (
    <section className="sheet">
      <h2>Content</h2>
      <button className="pill" onClick={generate}>Generate content</button>
      <button className="pill" onClick={() => setEdit({ index: book.chapters.length })}>Add chapter</button>
      <button className="pill" onClick={() => setReport(review(book.chapters))}>Check originality and accuracy</button>
      {!book.chapters.length && <p className="mt-4">No content yet.</p>}
      <ol>
        {book.chapters.map((c, index) => (
          <li key={index}><b>{index + 1}. {c.heading}</b><p className="whitespace-pre-wrap">{c.text}</p><button className="pill" onClick={() => setEdit({ ...c, index })}>Edit</button></li>
        ))}
      </ol>
      {edit && (
        <Dialog title="Edit content" onClose={() => setEdit(null)}>
          <form onSubmit={save}>
            <label>Heading<input name="heading" required className="entry" defaultValue={edit.heading} /></label>
            <label>Text<textarea name="text" required rows={8} className="entry" defaultValue={edit.text} /></label>
            <button className="pill">Save</button>
          </form>
        </Dialog>
      )}
      {report && (
        <Dialog title="Originality and accuracy" onClose={() => setReport(null)}>
          {report.count ? (
            <ul>
              <li>Sentences checked: {report.count}</li>
              <li><b>Originality {report.originality}%</b>{report.copied.map((s, i) => <p key={i}>Borrowed or repeated: {s}</p>)}</li>
              <li><b>Accuracy {report.accuracy}%</b>{report.doubtful.map((s, i) => <p key={i}>Needs a source: {s}</p>)}</li>
            </ul>
          ) : <p>There is no content to check yet.</p>}
        </Dialog>
      )}
    </section>
  );
}

export function Research({ book, update }) {
  const run = (e) => {
    e.preventDefault();
    const topic = e.target.topic.value.trim();
    if (topic) update({ findings: research(topic) });
  };
  return (
    <section className="sheet">
      <h2>Research</h2>
      <form onSubmit={run}>
        <label>Topic<input name="topic" required className="entry" /></label>
        <button className="pill">Conduct research</button> <small>Demo library with sample sources</small>
      </form>
      <ul>{book.findings?.map((f) => <li key={f.source}><b>{f.source}</b><p>{f.finding}</p></li>)}</ul>
    </section>
  );
}

export function Manuscript({ book, update }) {
  if (!book.chapters.length) return <p className="sheet">Generate or write some content to get a manuscript.</p>;
  const text = [book.title, ...book.chapters.map((c, i) => `Chapter ${i + 1}: ${c.heading}\n${c.text}`)].join('\n\n');
  return (
    <section className="sheet">
      <h2>Manuscript · {book.published ? 'Published' : 'Draft'}</h2>
      <article className="mb-4 whitespace-pre-wrap font-serif first-line:text-2xl">{text}</article>
      <a className="pill inline-block" download={`${book.title}.txt`} href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}>Output manuscript</a>
      {!book.published && <button className="pill" onClick={() => update({ published: true })}>Publish book</button>}
    </section>
  );
}
