import { useState } from "react";
import { Link, useParams } from "react-router-dom";
import { Pencil, Star } from "lucide-react";
import { questions, without } from "../bank";
import { Drawer, Split } from "../ui";

function Question({ q, me, update }) {
  const [picked, setPicked] = useState(null);
  const [draft, setDraft] = useState(null);
  const saved = me.saved.includes(q.id);
  const answer = (i) => {
    setPicked(i);
    const rest = without(me.wrong, q.id);
    update(i === q.answer ? { xp: me.xp + 10, wrong: rest } : { xp: me.xp + 2, wrong: [...rest, q.id] });
  };
  return (
    <>
      <div className="flex items-center gap-2">
        <h2 className="flex-1">{q.stem}</h2>
        <button className="btn" title={saved ? "Uncollect" : "Collect"} onClick={() => update({ saved: saved ? without(me.saved, q.id) : [...me.saved, q.id] })}>
          <Star size={18} fill={saved ? "olive" : "none"} />
        </button>
        <button className="btn" title="Note" onClick={() => setDraft(me.notes[q.id] || "")}><Pencil size={18} /></button>
      </div>
      {q.options.map((o, i) => <button key={o} className="btn block w-full text-left" disabled={picked !== null} onClick={() => answer(i)}>{picked === i && "● "}{o}</button>)}
      {picked !== null && (
        <p className="font-bold">
          {picked === q.answer ? "Correct. +10 XP" : `Wrong. Answer: ${q.options[q.answer]}. +2 XP`} <button className="btn" onClick={() => setPicked(null)}>Retry</button>
        </p>
      )}
      {me.notes[q.id] && <p>Note: {me.notes[q.id]}</p>}
      {draft !== null && (
        <Drawer title="Note" onClose={() => setDraft(null)}>
          <p>{q.stem}</p>
          <textarea className="field" rows={5} placeholder="Your note" value={draft} onChange={(e) => setDraft(e.target.value)} />
          <button className="btn" disabled={!draft.trim()} onClick={() => { update({ notes: { ...me.notes, [q.id]: draft.trim() } }); setDraft(null); }}>Save</button>
        </Drawer>
      )}
    </>
  );
}

export default function Practice({ me, update }) {
  const { id } = useParams();
  const [set, setSet] = useState("All");
  const shown = questions.filter((q) => set === "All" || q.subject === set || (set === "Wrong" && me.wrong.includes(q.id)));
  const open = questions.find((q) => q.id === Number(id));
  return (
    <Split list={<>
      <div className="flex flex-wrap gap-1">
        {["All", "Anatomy", "Physiology", "Pharmacology", "Wrong"].map((s) => <button key={s} className={`btn ${s === set ? "font-bold underline" : ""}`} onClick={() => setSet(s)}>{s}</button>)}
      </div>
      {shown.map((q) => <Link key={q.id} className="card" to={`/bank/${q.id}`}><small className="block">{q.subject}</small>{q.stem}</Link>)}
      {!shown.length && <p>None.</p>}
    </>}>
      {open ? <Question key={open.id} q={open} me={me} update={update} /> : <p>Pick a question.</p>}
    </Split>
  );
}
