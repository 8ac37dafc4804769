import { useState } from "react";
import { draftChapters, lookUp, review } from "./assistant.js";

const hasText = (book) => book.chapters.some((c) => c.text.trim());

export function Write({ book, change }) {
  const edit = (n, part) => change({ chapters: book.chapters.map((c, i) => (i === n ? { ...c, ...part } : c)) });
  const draft = () => {
    if (!hasText(book) || confirm("Replace your chapters with a new draft?")) change({ chapters: draftChapters(book) });
  };
  return (
    <>
      <p>Your changes are saved as you type.</p>
      <button onClick={draft}>Draft it for me</button>
      <button onClick={() => change({ chapters: [...book.chapters, { heading: "New chapter", text: "" }] })}>Add a chapter</button>
      {book.chapters.map((c, n) => (
        <div className="card" key={n}>
          <label>Chapter {n + 1}<input value={c.heading} onChange={(e) => edit(n, { heading: e.target.value })} /></label>
          <textarea rows={4} placeholder="Chapter text" value={c.text} onChange={(e) => edit(n, { text: e.target.value })} />
        </div>
      ))}
    </>
  );
}

export function Dig({ book, change }) {
  const [topic, setTopic] = useState("");
  const go = (e) => {
    e.preventDefault();
    if (!topic.trim()) return alert("Type a subject first.");
    change({ reading: lookUp(topic.trim()) });
  };
  return (
    <>
      <form className="card" onSubmit={go}>
        <label>Subject<input name="subject" placeholder="pricing, hiring, habits…" value={topic} onChange={(e) => setTopic(e.target.value)} /></label>
        <button>Find out</button>
      </form>
      {book.reading.map((r) => (
        <article className="card" key={r.source}>
          <h3>{r.source}</h3>
          {r.note} {r.link && <a style={{ color: "inherit" }} href={r.link} target="_blank" rel="noreferrer">Browse</a>}
        </article>
      ))}
    </>
  );
}

export function Proof({ book }) {
  const [result, setResult] = useState(null);
  return (
    <>
      <button onClick={() => (hasText(book) ? setResult(review(book.chapters)) : alert("Write something first."))}>Look it over</button>
      {result && (
        <>
          <p>{result.count} sentences read.</p>
          <article className="card">
            <h3>Uniqueness: {result.fresh}%</h3>
            {result.copied.length ? result.copied.map((s, n) => <p key={n}>Borrowed or repeated: “{s}”</p>) : "No borrowed or repeated lines."}
          </article>
          <article className="card">
            <h3>Correctness: {result.sound}%</h3>
            {result.shaky.length ? result.shaky.map((s, n) => <p key={n}>Needs a source: “{s}”</p>) : "No claims that need a source."}
          </article>
        </>
      )}
    </>
  );
}

export function Finish({ book, change }) {
  if (!hasText(book)) return <p className="card">Nothing here yet. Go to “Write & revise” to start your chapters.</p>;
  const whole = [book.title, ...book.chapters.map((c, n) => `${n + 1}. ${c.heading}\n${c.text}`)].join("\n\n");
  const save = () => Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([whole], { type: "text/plain" })), download: `${book.title}.txt` }).click();
  return (
    <>
      <button onClick={save}>Save a copy</button>
      <button onClick={() => change({ released: !book.released })}>{book.released ? "Withdraw" : "Release to readers"}</button>
      <article className="card">
        <span className="tag">{book.released ? "Released" : "In progress"}</span>
        <h1>{book.title}</h1>
        {book.chapters.map((c, n) => <section key={n}><h3>{n + 1}. {c.heading}</h3><p>{c.text}</p></section>)}
      </article>
    </>
  );
}
