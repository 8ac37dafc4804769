import { useState, type FormEvent } from "react";
import Player from "./components/Player";
import Popup from "./components/Popup";
import ReserveForm from "./components/ReserveForm";
import { events, gifts, lessons, places, times, type Place, type Reservation } from "./data";

const pages = ["Places", "My reservations", "Events", "Lessons", "Gift shop"];

export default function App() {
  const [page, setPage] = useState("Places");
  const [member, setMember] = useState("");
  const [asking, setAsking] = useState(false);
  const [refused, setRefused] = useState(false);
  const [reading, setReading] = useState<Place>();
  const [reserving, setReserving] = useState<Place>();
  const [watching, setWatching] = useState<(typeof lessons)[number]>();
  const [reservations, setReservations] = useState<Reservation[]>([]);
  const [joined, setJoined] = useState<string[]>([]);
  const [claimed, setClaimed] = useState<string[]>([]);
  const [points, setPoints] = useState(600);

  const membersOnly = (action: () => void) => () => (member ? action() : setAsking(true));
  const signIn = (e: FormEvent<HTMLFormElement>) => {
    e.preventDefault();
    const data = new FormData(e.currentTarget);
    const ok = data.get("account") === "meilin" && data.get("pw") === "warm888";
    setRefused(!ok);
    if (ok) { setMember("Zhou Meilin"); setAsking(false); }
  };

  return (
    <>
      <header className="flex flex-wrap items-center gap-4 bg-[darkviolet] px-6 py-4">
        <h1 className="text-xl font-extrabold">Nuan Cheng Fitness</h1>
        <nav className="flex flex-1 flex-wrap gap-1">
          {pages.map((p) => <button key={p} onClick={() => setPage(p)} className={`rounded px-3 py-2 ${p === page ? "bg-white/25" : ""}`}>{p}</button>)}
        </nav>
        {member && <span>{member} · {points} points</span>}
        <button className="btn" onClick={() => (member ? setMember("") : setAsking(true))}>{member ? "Sign out" : "Sign in"}</button>
      </header>
      <main className="mx-auto grid max-w-5xl gap-5 p-6 md:grid-cols-3">
        <h2 className="col-span-full text-3xl font-bold text-purple-950">{page}</h2>
        {page === "Places" && places.map((p) => (
          <article key={p.name}>
            <span className="text-5xl">{p.icon}</span><h3>{p.name}</h3><p>¥{p.fee} an hour</p>
            <div className="space-x-2">
              <button className="btn" onClick={() => setReading(p)}>More</button>
              <button className="btn" onClick={membersOnly(() => setReserving(p))}>Reserve</button>
            </div>
          </article>
        ))}
        {page === "My reservations" && (member && reservations.length ? reservations.map((r, i) => (
          <article key={i}><h3>{r.place}</h3><p>Day: {r.day}</p><p>Time: {times[r.time]?.label}</p><p>Mobile: {r.phone}</p></article>
        )) : <p className="text-purple-950">{member ? "Nothing reserved yet." : "Sign in to see your reservations."}</p>)}
        {page === "Events" && events.map((ev) => {
          const going = joined.includes(ev.name);
          return (
            <article key={ev.name}>
              <h3>{ev.name}</h3><p>{ev.when}</p><p>{ev.going + Number(going)} going</p>
              {member && going ? <b>✓ You have joined</b> : <button className="btn" onClick={membersOnly(() => setJoined([...joined, ev.name]))}>Join</button>}
            </article>
          );
        })}
        {page === "Lessons" && lessons.map((l) => (
          <article key={l.name}><h3>🎬 {l.name}</h3><p>{l.seconds} second video</p><button className="btn" onClick={() => setWatching(l)}>Watch</button></article>
        ))}
        {page === "Gift shop" && gifts.map((g) => (
          <article key={g.name}>
            <span className="text-5xl">{g.icon}</span><h3>{g.name}</h3><p>{g.cost} points</p>
            <button className="btn" onClick={membersOnly(() => { setPoints(points - g.cost); setClaimed([...claimed, g.name]); })}>Claim</button>
          </article>
        ))}
        {page === "Gift shop" && member && claimed.length > 0 && <article className="col-span-full">Claimed: {claimed.join(", ")}</article>}
      </main>
      {asking && (
        <Popup title="Member sign-in" close={() => setAsking(false)}>
          <form onSubmit={signIn} className="space-y-3">
            <input className="field" name="account" placeholder="Account" />
            <input className="field" name="pw" type="password" placeholder="Password" />
            {refused && <p className="text-yellow-200">Wrong account or password.</p>}
            <p className="text-sm">Guest pass: meilin / warm888</p>
            <button className="btn">Continue</button>
          </form>
        </Popup>
      )}
      {reading && (
        <Popup title={reading.name} close={() => setReading(undefined)}>
          <p>{reading.about}</p><p>Find us at {reading.where}</p><p>Open daily 10:00–21:00 · ¥{reading.fee} an hour</p>
        </Popup>
      )}
      {reserving && (
        <Popup title={`Reserve ${reserving.name}`} close={() => setReserving(undefined)}>
          <ReserveForm place={reserving} existing={reservations} done={(r) => { setReservations([...reservations, r]); setReserving(undefined); setPage("My reservations"); }} />
        </Popup>
      )}
      {watching && <Popup title={watching.name} close={() => setWatching(undefined)}><Player lesson={watching} /></Popup>}
    </>
  );
}
