import { FormEvent, useState } from "react";
import type { Secret } from "./secrets";

const EMPTY = { site: "", account: "", password: "" };

export function Burrow({ secrets, onChange }: { secrets: Secret[]; onChange: (next: Secret[]) => void }) {
  const [draft, setDraft] = useState(EMPTY);
  const [editing, setEditing] = useState<number | null>(null);
  const [dig, setDig] = useState("");
  const [peeking, setPeeking] = useState<number | null>(null);
  const found = secrets.filter((s) => `${s.site} ${s.account}`.toLowerCase().includes(dig.trim().toLowerCase()));
  const reset = () => { setDraft(EMPTY); setEditing(null); };

  function stash(e: FormEvent) {
    e.preventDefault();
    if (!draft.site.trim() || !draft.account.trim() || !draft.password.trim()) return alert("We need the site, the account and the password to stash it.");
    if (editing === null) onChange([...secrets, { ...draft, id: Math.max(0, ...secrets.map((s) => s.id)) + 1 }]);
    else {
      onChange(secrets.map((s) => (s.id === editing ? { ...draft, ...s } : s)));
      alert("All freshened up!");
    }
    reset();
  }

  function toss(secret: Secret) {
    if (!confirm(`Toss ${secret.site} for good?`)) return;
    onChange(secrets.filter((s) => s !== secret));
    reset();
  }

  return (
    <>
      <h1 className="mb-3 text-xl">My Burrow</h1>
      <form onSubmit={stash} className="mb-5 flex flex-wrap gap-2">
        <input name="site" placeholder="Site" value={draft.site} onChange={(e) => setDraft({ ...draft, site: e.target.value })} />
        <input name="account" placeholder="Account" value={draft.account} onChange={(e) => setDraft({ ...draft, account: e.target.value })} />
        <input name="password" type="password" placeholder="Password" value={draft.password} onChange={(e) => setDraft({ ...draft, password: e.target.value })} />
        <button className="border px-4">{editing === null ? "Stash it" : "Keep changes"}</button>
        {editing !== null && <button type="button" className="underline" onClick={reset}>Never mind</button>}
      </form>
      <input type="search" className="mb-3 w-72" placeholder="Dig for a site or account" value={dig} onChange={(e) => setDig(e.target.value)} />
      <table className="w-full text-left">
        <thead><tr><th>Site</th><th>Account</th><th>Password</th><th /></tr></thead>
        <tbody>
          {found.map((s) => (
            <tr key={s.id} className="border-t">
              <td className="py-2">{s.site}</td><td>{s.account}</td>
              <td className="font-mono">{peeking === s.id ? s.password : "••••••••"}</td>
              <td className="space-x-2 text-right">
                <button className="border px-2" onClick={() => setPeeking(peeking === s.id ? null : s.id)}>{peeking === s.id ? "Cover" : "Peek"}</button>
                <button className="border px-2" onClick={() => { setEditing(s.id); setDraft(s); }}>Tweak</button>
                <button className="border px-2" onClick={() => toss(s)}>Toss</button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {found.length === 0 && <p>Nothing buried here.</p>}
    </>
  );
}
