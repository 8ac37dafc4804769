import { useState } from "react";
import { forge, POOLS, rate, type Secret } from "./secrets";

export function Forge() {
  const [length, setLength] = useState(16);
  const [extras, setExtras] = useState(Object.values(POOLS));
  const [key, setKey] = useState("");
  const make = () => (Number.isInteger(length) && length >= 8 && length <= 64 ? setKey(forge(length, extras)) : alert("Pick a length from 8 to 64."));
  return (
    <div className="space-y-3">
      <h1 className="text-xl">Key Forge: a fresh password every strike</h1>
      <label className="block">Length <input type="number" className="w-20" value={length || ""} onChange={(e) => setLength(Number(e.target.value))} /></label>
      {Object.entries(POOLS).map(([label, pool]) => (
        <label key={label} className="mr-4">
          <input type="checkbox" checked={extras.includes(pool)} onChange={(e) => setExtras(e.target.checked ? [...extras, pool] : extras.filter((p) => p !== pool))} /> {label}
        </label>
      ))}
      <button className="block border p-2" onClick={make}>Forge a password</button>
      {key && <p><code className="bg-white p-2 text-black">{key}</code> {key.length} characters, {rate(key)}</p>}
    </div>
  );
}

export function SniffTest({ secrets }: { secrets: Secret[] }) {
  const [sample, setSample] = useState("");
  return (
    <div className="space-y-3">
      <h1 className="text-xl">Sniff Test: how secure is that password?</h1>
      <input className="w-72" placeholder="Give us a password to sniff" value={sample} onChange={(e) => setSample(e.target.value)} />
      {sample && <p>Our nose says: <b>{rate(sample)}</b></p>}
      <table className="w-full text-left">
        <thead><tr><th>In your burrow</th><th>Strength</th></tr></thead>
        <tbody>{secrets.map((s) => <tr key={s.id} className="border-t"><td className="py-2">{s.site}</td><td>{rate(s.password)}</td></tr>)}</tbody>
      </table>
    </div>
  );
}
