import { useEffect, useState } from "react";
import { getFile, putFile } from "./files";
import { CATEGORIES, useReel } from "./useReel";

function Qr({ seed }) {
  const cells = [];
  for (let i = 0; i < 441; i++) {
    const x = i % 21, y = Math.floor(i / 21);
    const ring = Math.min(...[[3, 3], [17, 3], [3, 17]].map(([a, b]) => Math.max(Math.abs(x - a), Math.abs(y - b))));
    if (ring <= 4 ? ring !== 2 && ring !== 4 : Math.sin(i * i + seed) > 0) cells.push(<rect key={i} x={x} y={y} width="1" height="1" />);
  }
  return <svg className="qr" viewBox="-2 -2 25 25" shapeRendering="crispEdges">{cells}</svg>;
}

export function Auth({ isNew, done }) {
  const { accounts, register, setUser } = useReel();
  const [error, setError] = useState("");

  const submit = (e) => {
    e.preventDefault();
    const name = e.target.username.value.trim();
    const password = e.target.password.value;
    const existing = accounts.find((a) => a.name === name);
    if (isNew) {
      if (!name || password.length < 6) return setError("Username and a password of 6+ characters required.");
      if (existing) return setError("Username taken.");
      register({ name, password });
    } else {
      if (existing?.password !== password) return setError("Wrong username or password.");
      setUser(name);
    }
    done();
  };

  const scan = () => {
    const linked = accounts.findLast((a) => a.qr);
    if (linked && !isNew) setUser(linked.name);
    else register({ name: `qr-user-${accounts.length}`, qr: true });
    done();
  };

  return (
    <>
      <form onSubmit={submit}>
        <label>Username<input name="username" /></label>
        <label>Password<input name="password" type="password" /></label>
        {error && <p className="error">{error}</p>}
        <button type="submit">{isNew ? "Register" : "Log in"}</button>
      </form>
      {!isNew && <p>Demo: drlane / scalpel1</p>}
      <h3>{isNew ? "QR sign-up" : "QR login"}</h3>
      <Qr seed={isNew ? 3 : 8} />
      <button onClick={scan}>Simulate scan</button>
    </>
  );
}

export function Upload({ done }) {
  const { user, addVideo } = useReel();
  const [error, setError] = useState("");

  const submit = (e) => {
    e.preventDefault();
    const { title, category, file } = Object.fromEntries(new FormData(e.target));
    if (!title.trim() || !category) return setError("Title and category required.");
    if (!file.type.startsWith("video/") && !/\.(mp4|webm|mov|mkv|avi)$/i.test(file.name)) return setError("Video file required.");
    const id = `v${Date.now()}`;
    putFile(id, file);
    addVideo({ id, title: title.trim(), category, by: user });
    done();
  };

  return (
    <form onSubmit={submit}>
      <label>Title<input name="title" /></label>
      <label>Category<select name="category"><option value="">—</option>{CATEGORIES.map((c) => <option key={c}>{c}</option>)}</select></label>
      <label>File<input name="file" type="file" accept="video/*" /></label>
      {error && <p className="error">{error}</p>}
      <button type="submit">Save</button>
    </form>
  );
}

export function FilePlayer({ id }) {
  const [src, setSrc] = useState();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    getFile(id).then((file) => (file ? setSrc(URL.createObjectURL(file)) : setFailed(true)));
  }, [id]);
  return failed ? <p className="error">This browser cannot play the file.</p> : <video className="picture" src={src} controls autoPlay onError={() => setFailed(true)} />;
}

export function DemoPlayer({ steps }) {
  const [tick, setTick] = useState(0);
  const [on, setOn] = useState(true);
  useEffect(() => {
    if (!on) return;
    const handle = setInterval(() => setTick((t) => (t + 1) % 900), 200);
    return () => clearInterval(handle);
  }, [on]);
  const tip = 160 + 45 * Math.sin(tick / 8);
  const secs = Math.floor(tick / 5);
  return (
    <>
      <svg className="picture" viewBox="0 0 320 180">
        <ellipse cx="160" cy="90" rx="90" ry={48 + 2 * Math.sin(tick)} fill="#c9695f" />
        <path d="M115 90H205" stroke="#6d1a16" strokeWidth="3" />
        <path d={`M${tip + 70} 0L${tip} 90`} stroke="#dde" strokeWidth="5" strokeLinecap="round" />
        <text x="12" y="168" fill="#fff" fontSize="12">{steps[Math.floor(tick / 300)]}</text>
      </svg>
      <div className="row">
        <button title={on ? "Pause" : "Play"} onClick={() => setOn(!on)}>{on ? "❚❚" : "▶"}</button>
        <input type="range" max="899" value={tick} onChange={(e) => setTick(+e.target.value)} />
        <time>{Math.floor(secs / 60)}:{String(secs % 60).padStart(2, "0")} / 3:00</time>
      </div>
    </>
  );
}
