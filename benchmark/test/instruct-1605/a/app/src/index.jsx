import { useState } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, NavLink, Route, Routes, useLocation, useNavigate } from "react-router-dom";
import { dropFile } from "./files";
import { Auth, DemoPlayer, FilePlayer, Upload } from "./panels";
import { CATEGORIES, useReel } from "./useReel";
import "./reel.css";

function Library({ own, onPlay }) {
  const { user, videos, recategorize, removeVideo } = useReel();
  const [q, setQ] = useState("");
  const [category, setCategory] = useState("All");
  if (own && !user) return <p>Log in to manage your videos.</p>;

  const rows = videos.filter((v) => (!own || v.by === user) && (category === "All" || v.category === category) && v.title.toLowerCase().includes(q.trim().toLowerCase()));
  const remove = (v) => {
    if (!window.confirm(`Delete "${v.title}"?`)) return;
    removeVideo(v.id);
    dropFile(v.id);
  };

  return (
    <>
      <div className="row">
        <input placeholder="Search" value={q} onChange={(e) => setQ(e.target.value)} />
        {["All", ...CATEGORIES].map((c) => <button key={c} className={c === category ? "chosen" : ""} onClick={() => setCategory(c)}>{c}</button>)}
      </div>
      <table>
        <thead><tr><th>Title</th><th>Category</th><th>By</th><th /></tr></thead>
        <tbody>
          {rows.map((v) => (
            <tr key={v.id}>
              <td>{v.title}</td>
              <td>{own ? <select value={v.category} onChange={(e) => recategorize(v.id, e.target.value)}>{CATEGORIES.map((c) => <option key={c}>{c}</option>)}</select> : v.category}</td>
              <td>{v.by}</td>
              <td><button title="Play" onClick={() => onPlay(v)}>▶</button> {own && <button title="Delete" onClick={() => remove(v)}>🗑</button>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p>No videos.</p>}
    </>
  );
}

function App() {
  const { user, setUser } = useReel();
  const navigate = useNavigate();
  const { key } = useLocation();
  const [drawer, setDrawer] = useState(null);
  const close = () => setDrawer(null);
  const logIn = (done) => setDrawer({ title: "Log in", body: <Auth done={done} /> });
  const upload = () => setDrawer({ title: "Upload", body: <Upload done={() => { close(); navigate("/"); }} /> });
  const play = (v) => setDrawer({ title: v.title, body: <>{v.steps ? <DemoPlayer steps={v.steps} /> : <FilePlayer id={v.id} />}<p>{v.category} · {v.by}</p></> });

  return (
    <>
      <header className="top">
        <h1>SurgiReel</h1>
        <nav><NavLink to="/">Videos</NavLink><NavLink to="/mine">Mine</NavLink></nav>
        <button onClick={() => (user ? upload() : logIn(upload))}>Upload</button>
        {user ? (
          <><b>{user}</b><button onClick={() => setUser(null)}>Log out</button></>
        ) : (
          <>
            <button onClick={() => logIn(close)}>Log in</button>
            <button onClick={() => setDrawer({ title: "Register", body: <Auth isNew done={close} /> })}>Register</button>
          </>
        )}
      </header>
      <main key={key}>
        <Routes>
          <Route path="/" element={<Library onPlay={play} />} />
          <Route path="/mine" element={<Library own onPlay={play} />} />
        </Routes>
      </main>
      {drawer && (
        <>
          <div className="scrim" onClick={close} />
          <aside className="drawer">
            <div className="row"><h2>{drawer.title}</h2><button title="Close" onClick={close}>✕</button></div>
            {drawer.body}
          </aside>
        </>
      )}
    </>
  );
}

createRoot(document.getElementById("root")).render(<BrowserRouter><App /></BrowserRouter>);
