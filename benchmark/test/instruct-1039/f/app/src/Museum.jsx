import { useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { exhibits } from "./exhibits";
import Player from "./Player";
import "./museum.css";

function Museum() {
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  const [open, setOpen] = useState({ item: exhibits[0], autoplay: false, visit: 0 });
  const [saved, setSaved] = useState(() => JSON.parse(localStorage.getItem("tolmere-saved") || "[]"));
  const detail = useRef();

  useEffect(() => {
    localStorage.setItem("tolmere-saved", JSON.stringify(saved));
  }, [saved]);

  const words = query.toLowerCase().split(/\s+/);
  const found = exhibits.filter((x) => words.every((w) => `${x.name} ${x.origin}`.toLowerCase().includes(w)));
  const { item } = open;

  const search = (e) => {
    e.preventDefault();
    if (!typed.trim() && !query) alert("Enter a word to search.");
    setQuery(typed.trim());
  };
  const type = (text) => {
    setTyped(text);
    if (!text) setQuery("");
  };
  const show = (e, x, autoplay) => {
    e.stopPropagation();
    setOpen({ item: x, autoplay, visit: open.visit + 1 });
    detail.current.scrollIntoView();
  };
  const star = (e, x) => {
    e.stopPropagation();
    if (!saved.includes(x.name)) setSaved([...saved, x.name]);
    else if (confirm(`Unsave ${x.name}?`)) setSaved(saved.filter((n) => n !== x.name));
  };

  return (
    <>
      <header>
        <h1>Tolmere Museum</h1>
        <p>Cultural history in words, pictures and film.</p>
        <nav><a href="#exhibits">Exhibits</a><a href="#detail">Detail</a><a href="#saved">Saved</a></nav>
      </header>
      <section id="exhibits">
        <h2>Exhibits</h2>
        <form onSubmit={search}>
          <input placeholder="Name or place" value={typed} onChange={(e) => type(e.target.value)} />
          <button>Search</button>
          {query && <button type="button" onClick={() => type("")}>Clear</button>}
        </form>
        {found.length === 0 && <p>Nothing found for “{query}”.</p>}
        <div className="cards">
          {found.map((x) => (
            <article className="card" key={x.name} onClick={(e) => show(e, x, false)}>
              <img src={x.image} alt={x.name} />
              <div>
                <h3>{x.name}</h3>
                <p>{x.origin}, {x.era}</p>
                <button title="Info" onClick={(e) => show(e, x, false)}>ⓘ</button>
                <button title="Watch" onClick={(e) => show(e, x, true)}>▶</button>
                <button title="Save" onClick={(e) => star(e, x)}>{saved.includes(x.name) ? "★" : "☆"}</button>
              </div>
            </article>
          ))}
        </div>
      </section>
      <section id="detail" ref={detail}>
        <h2>Detail</h2>
        {found.includes(item) ? (
          <div className="panes">
            <div>
              <img src={item.image} alt={item.name} />
              <h3>{item.name}</h3>
              <p>{item.text}</p>
              <p><b>Date</b> {item.era} · <b>Origin</b> {item.origin} · <b>Material</b> {item.material}</p>
            </div>
            <Player key={open.visit} exhibit={item} autoplay={open.autoplay} />
          </div>
        ) : <p>Pick an exhibit.</p>}
      </section>
      <section id="saved">
        <h2>Saved</h2>
        <p>{saved.join(" · ") || "None yet."}</p>
      </section>
      <footer>Open Tue–Sun, 10–17. Free entry.</footer>
    </>
  );
}

createRoot(document.getElementById("museum")).render(<Museum />);
