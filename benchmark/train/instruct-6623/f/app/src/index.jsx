import { useState } from "react";
import ReactDOM from "react-dom/client";
import { HashRouter, NavLink, Route, Routes } from "react-router-dom";
import { ListMusic, LogOut, Mic } from "lucide-react";
import Files from "./Files";
import Record from "./Record";
import useRecorder from "./useRecorder";
import { tone, toWav } from "./wav";
import "./styles.css";

const starters = () => [
  { id: 1, name: "Microphone check", ms: 8000, at: Date.UTC(2026, 2, 14, 12), src: toWav(8000, tone(330)) },
  { id: 2, name: "Melody idea", ms: 12000, at: Date.UTC(2026, 2, 10, 12), src: toWav(12000, tone(440)) },
];

function Studio({ user, onLogout }) {
  const rec = useRecorder();
  const [files, setFiles] = useState(() => JSON.parse(localStorage.getItem("murmur:files")) ?? starters());
  const store = (next) => { localStorage.setItem("murmur:files", JSON.stringify(next)); setFiles(next); };
  const tab = ({ isActive }) => `flex flex-1 flex-col items-center gap-1 rounded-2xl py-2 text-xs text-white ${isActive ? "bg-white/20" : ""}`;
  return (
    <div className="mx-auto max-w-lg px-4 pb-28">
      <header className="flex items-center justify-between py-6">
        <div><h1 className="text-2xl font-bold">Murmur</h1><p className="text-sm text-sienna">Logged in as {user}</p></div>
        <button className="quiet" onClick={onLogout}><LogOut size={16} />Log out</button>
      </header>
      <Routes>
        <Route path="/files" element={<Files files={files} onChange={store} />} />
        <Route path="*" element={<Record rec={rec} nextName={`Recording ${files.length + 1}`} onSave={(f) => store([f, ...files])} />} />
      </Routes>
      <nav className="fixed inset-x-0 bottom-0 mx-auto flex max-w-lg gap-2 rounded-t-3xl bg-sienna p-3 shadow-2xl">
        <NavLink to="/" end className={tab}><Mic size={22} />Voice recording</NavLink>
        <NavLink to="/files" className={tab}><ListMusic size={22} />Saved audio files</NavLink>
      </nav>
    </div>
  );
}

function App() {
  const [user, setUser] = useState(localStorage.getItem("murmur:user"));
  const [error, setError] = useState("");
  if (user) return <Studio user={user} onLogout={() => { localStorage.removeItem("murmur:user"); setUser(null); }} />;

  const logIn = (e) => {
    e.preventDefault();
    const { email, password } = Object.fromEntries(new FormData(e.target));
    if (!email || !password) return setError("Enter your email and password.");
    if (email.toLowerCase() !== "noor@murmur.example" || password !== "soundcheck") return setError("Incorrect email or password.");
    localStorage.setItem("murmur:user", "Noor Haddad");
    setError("");
    setUser("Noor Haddad");
  };
  return (
    <form onSubmit={logIn} noValidate className="card mx-auto mt-24 grid max-w-sm gap-4">
      <span className="mx-auto rounded-full bg-sienna p-4 text-white"><Mic size={30} /></span>
      <h1 className="text-center text-2xl font-bold">Murmur voice recording</h1>
      <label className="text-sm">Email<input name="email" type="email" className="field" /></label>
      <label className="text-sm">Password<input name="password" type="password" className="field" /></label>
      {error && <p className="text-sm text-red-700">{error}</p>}
      <button className="control">Log in</button>
      <p className="text-center text-xs text-sienna">Demo: noor@murmur.example / soundcheck</p>
    </form>
  );
}

ReactDOM.createRoot(document.getElementById("root")).render(<HashRouter><App /></HashRouter>);
