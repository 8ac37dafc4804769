import { useState } from "react";
import { Link } from "react-router-dom";
import { courses, questions } from "../bank";

const index = [
  ...questions.map((q) => ({ to: `/bank/${q.id}`, kind: q.subject, text: q.stem })),
  ...courses.map((c) => ({ to: `/videos/${c.id}`, kind: "Video", text: c.title })),
];

export default function Search() {
  const [text, setText] = useState("");
  const [photo, setPhoto] = useState(null);
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const hits = photo?.hit ? [photo.hit] : index.filter((r) => words.length && words.every((w) => `${r.kind} ${r.text}`.toLowerCase().includes(w)));
  const scan = (e) => {
    const file = e.target.files[0];
    if (!file) return;
    setText("");
    setPhoto(file.type.startsWith("image/") ? { name: file.name, src: URL.createObjectURL(file), hit: index[file.size % questions.length] } : {});
  };
  return (
    <div className="space-y-3">
      <input type="search" className="field" placeholder="Search" value={text} onChange={(e) => { setText(e.target.value); setPhoto(null); }} />
      <label className="block">Photo search <input type="file" accept="image/*" onChange={scan} /></label>
      {photo && (photo.hit ? <p><img src={photo.src} alt="" className="h-24" />Closest match for {photo.name} (demo recognition):</p> : <p>Images only.</p>)}
      {hits.map((r) => <Link key={r.to} to={r.to} className="card"><small className="block">{r.kind}</small>{r.text}</Link>)}
      {words.length > 0 && !hits.length && <p>No results.</p>}
    </div>
  );
}
