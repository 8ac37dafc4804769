import { useEffect, useState } from "react";
import { NavLink, Navigate, Route, Routes } from "react-router-dom";
import { newProfile } from "./bank";
import Exam from "./pages/Exam";
import Me from "./pages/Me";
import Practice from "./pages/Practice";
import Search from "./pages/Search";
import Videos from "./pages/Videos";

function Auth({ db, setDb }) {
  const [joining, setJoining] = useState(false);
  const [message, setMessage] = useState("");
  const submit = (e) => {
    e.preventDefault();
    const name = e.target.user.value.trim(), password = e.target.pass.value;
    if (!joining) return db.users[name]?.password === password ? setDb({ ...db, current: name }) : setMessage("Wrong user or password.");
    if (!/^\p{L}[\p{L}\d_.@ -]{2,39}$/u.test(name)) return setMessage("User: 3+ characters, starting with a letter.");
    if (password.trim().length < 6) return setMessage("Password: 6+ characters.");
    if (db.users[name]) return setMessage("User already exists.");
    setDb({ ...db, users: { ...db.users, [name]: newProfile(password) } });
    setJoining(false);
    setMessage("Registered. Now log in.");
  };
  return (
    <form onSubmit={submit} className="card mx-auto mt-24 max-w-sm space-y-3 p-6">
      <h2>MedPrep · {joining ? "Register" : "Log in"}</h2>
      <label className="block">User<input name="user" className="field" /></label>
      <label className="block">Password<input name="pass" type="password" className="field" /></label>
      {message && <p className="font-bold">{message}</p>}
      <button className="btn mr-3">{joining ? "Create" : "Log in"}</button>
      <button type="button" className="underline" onClick={() => { setJoining(!joining); setMessage(""); }}>{joining ? "Back" : "Register"}</button>
      <p className="text-sm">Demo: intern / scrubs1</p>
    </form>
  );
}

export default function App() {
  const [db, setDb] = useState(() => JSON.parse(localStorage.getItem("medprep")) || { current: null, users: { intern: newProfile("scrubs1") } });
  useEffect(() => { localStorage.setItem("medprep", JSON.stringify(db)); }, [db]);
  if (!db.current) return <Auth db={db} setDb={setDb} />;

  const me = db.users[db.current];
  const update = (patch) => setDb({ ...db, users: { ...db.users, [db.current]: { ...me, ...patch } } });
  return (
    <>
      <header className="flex flex-wrap items-center gap-5 bg-olive p-3 text-white">
        <h1 className="text-xl font-bold">MedPrep</h1>
        <nav className="flex flex-1 gap-4">
          {["Bank", "Mock", "Videos", "Search", "Me"].map((p) => (
            <NavLink key={p} to={`/${p.toLowerCase()}`} className={({ isActive }) => (isActive ? "font-bold underline" : "")}>{p}</NavLink>
          ))}
        </nav>
        <span>{db.current} · {me.xp} XP</span>
        <button className="btn" onClick={() => setDb({ ...db, current: null })}>Log out</button>
      </header>
      <main className="mx-auto max-w-5xl p-4">
        <Routes>
          <Route path="/bank/:id?" element={<Practice me={me} update={update} />} />
          <Route path="/mock" element={<Exam me={me} update={update} />} />
          <Route path="/videos/:id?" element={<Videos me={me} update={update} />} />
          <Route path="/search" element={<Search />} />
          <Route path="/me" element={<Me name={db.current} me={me} />} />
          <Route path="*" element={<Navigate to="/bank" replace />} />
        </Routes>
      </main>
    </>
  );
}
