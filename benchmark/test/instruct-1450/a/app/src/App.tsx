import { FormEvent, useState } from "react";
import { starter } from "./secrets";
import { Burrow } from "./Burrow";
import { Forge, SniffTest } from "./Tools";

const ROOMS = ["My Burrow", "Key Forge", "Sniff Test"];

export function App() {
  const [inside, setInside] = useState(false);
  const [name, setName] = useState("");
  const [master, setMaster] = useState("");
  const [room, setRoom] = useState(ROOMS[0]);
  const [secrets, setSecrets] = useState(starter);

  function enter(e: FormEvent) {
    e.preventDefault();
    if (name.trim() === "hazel" && master === "acorn-2026") { setInside(true); setMaster(""); }
    else alert("Wrong name or master password. The burrow stays shut.");
  }

  return (
    <>
      <nav className="flex gap-6 bg-burrow p-4 text-white">
        <span className="font-bold">KeyBurrow</span>
        {inside && ROOMS.map((r) => <button key={r} className={r === room ? "underline" : ""} onClick={() => setRoom(r)}>{r}</button>)}
        {inside && <button className="ml-auto" onClick={() => setInside(false)}>Seal up (hazel)</button>}
      </nav>
      <main className="mx-auto mt-6 max-w-5xl bg-burrow p-5 text-white">
        {!inside && (
          <form onSubmit={enter} className="grid max-w-xs gap-3">
            <h1 className="text-xl">Your passwords, tucked away</h1>
            <input placeholder="Burrower name" value={name} onChange={(e) => setName(e.target.value)} />
            <input placeholder="Master password" type="password" value={master} onChange={(e) => setMaster(e.target.value)} />
            <button className="border p-2">Let me in</button>
            <p className="text-sm">Just visiting? hazel / acorn-2026</p>
          </form>
        )}
        {inside && room === "My Burrow" && <Burrow secrets={secrets} onChange={setSecrets} />}
        {inside && room === "Key Forge" && <Forge />}
        {inside && room === "Sniff Test" && <SniffTest secrets={secrets} />}
      </main>
    </>
  );
}
