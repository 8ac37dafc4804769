import { useState } from "react";
import { Link } from "react-router-dom";
import { courses, questions } from "../bank";
import { Split } from "../ui";

export default function Me({ name, me }) {
  const [tab, setTab] = useState("Courses");
  const question = (id, extra) => ({ to: `/bank/${id}`, text: questions.find((q) => q.id === Number(id)).stem, extra });
  const course = (id, extra) => ({ to: `/videos/${id}`, text: courses.find((c) => c.id === id).title, extra });
  const shelves = {
    Courses: me.owned.map((id) => course(id, "Unlocked")),
    Collections: me.saved.map((id) => question(id)),
    Notes: Object.entries(me.notes).map(([id, note]) => question(id, note)),
    Wrong: me.wrong.map((id) => question(id)),
    History: me.history.map((h) => course(h.id, `Played ${h.at}`)),
  };
  return (
    <Split list={<>
      <h2>{name} · Level {Math.floor(me.xp / 50) + 1} · {me.xp} XP</h2>
      {Object.entries(shelves).map(([label, items]) => <button key={label} className="card" onClick={() => setTab(label)}>{label} ({items.length})</button>)}
    </>}>
      <h2>{tab}</h2>
      {shelves[tab].map((item) => <Link key={item.to} to={item.to} className="btn block">{item.text}<small className="block">{item.extra}</small></Link>)}
      {!shelves[tab].length && <p>None yet.</p>}
    </Split>
  );
}
