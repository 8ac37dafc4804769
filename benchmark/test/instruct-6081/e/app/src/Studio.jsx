import { useEffect, useState } from "react";
import { Dig, Finish, Proof, Write } from "./steps.jsx";

const STEPS = { "Write & revise": Write, "Look things up": Dig, "Copy & fact check": Proof, "Finished book": Finish };
const START = {
  author: null,
  openId: 1,
  books: [{
    id: 1, title: "The Corner Shop Mindset", premise: "Big firms can learn from small counters.", ideas: "knowing regulars, counting stock", released: false, reading: [],
    chapters: [
      { heading: "Regulars", text: "My aunt knew each buyer by name. She kept their orders in her head." },
      { heading: "Stock", text: "We counted the shelves on Sundays. It taught me patience." },
    ],
  }],
};

export default function Studio() {
  const [data, setData] = useState(() => JSON.parse(localStorage.getItem("founders-pen")) || START);
  const [step, setStep] = useState("My shelf");
  useEffect(() => localStorage.setItem("founders-pen", JSON.stringify(data)), [data]);

  const book = data.books.find((b) => b.id === data.openId);
  const change = (part) => setData({ ...data, books: data.books.map((b) => (b === book ? { ...b, ...part } : b)) });
  const Step = STEPS[step];

  function enter(e) {
    e.preventDefault();
    const { email, password } = e.target.elements;
    if (email.value.trim().toLowerCase() === "rosa@pen.example" && password.value === "chapter1") setData({ ...data, author: "Rosa Lind" });
    else alert("That email and password do not match.");
  }

  function begin(e) {
    e.preventDefault();
    const [title, premise, ideas] = ["booktitle", "premise", "ideas"].map((n) => e.target.elements[n].value.trim());
    if (!title || !premise) return alert("Give your book a name and say what it is about.");
    const id = data.books.length + 1;
    setData({ ...data, openId: id, books: [{ id, title, premise, ideas, released: false, reading: [], chapters: [] }, ...data.books] });
    e.target.reset();
  }

  if (!data.author) {
    return (
      <form className="card door" onSubmit={enter}>
        <h1>Founder's Pen</h1>
        <p>Turn what you know about business and life into a book.</p>
        <label>Email<input name="email" defaultValue="rosa@pen.example" /></label>
        <label>Password<input name="password" type="password" defaultValue="chapter1" /></label>
        <button>Sign in</button>
      </form>
    );
  }

  return (
    <div className="shell">
      <aside>
        <h2>Founder's Pen</h2>
        {["My shelf", ...Object.keys(STEPS)].map((s) => <button key={s} className={s === step ? "now" : ""} onClick={() => setStep(s)}>{s}</button>)}
        <p>Signed in as {data.author}</p>
        <button onClick={() => setData({ ...data, author: null })}>Sign out</button>
      </aside>
      <main>
        <h2>{step}</h2>
        {Step ? (
          <>
            <label>Working on
              <select value={book.id} onChange={(e) => setData({ ...data, openId: Number(e.target.value) })}>
                {data.books.map((b) => <option key={b.id} value={b.id}>{b.title}</option>)}
              </select>
            </label>
            <Step key={book.id} book={book} change={change} />
          </>
        ) : (
          <>
            <form className="card" onSubmit={begin}>
              <label>Name of the book<input name="booktitle" /></label>
              <label>What is it about?<textarea name="premise" rows={2} /></label>
              <label>Thoughts to cover (separate with commas)<input name="ideas" /></label>
              <button>Start this book</button>
            </form>
            {data.books.map((b) => (
              <article className="card" key={b.id}>
                <span className="tag">{b.released ? "Released" : "In progress"}</span>
                <h3>{b.title}</h3>
                <p>{b.premise}{b.ideas && `\nThoughts: ${b.ideas}`}</p>
                <button onClick={() => { setData({ ...data, openId: b.id }); setStep("Write & revise"); }}>Open</button>
              </article>
            ))}
          </>
        )}
      </main>
    </div>
  );
}
