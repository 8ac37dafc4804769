import { useLocation } from "react-router-dom";
import { loadNest } from "../registry";

export default function Nest() {
  const { state: fresh } = useLocation();
  const owned = loadNest();
  return (
    <>
      <h1 className="mb-3 text-2xl font-bold text-medium">My nest</h1>
      {fresh && <p className="mb-3 rounded bg-medium p-3 text-white">Welcome home! {fresh} is registered to you.</p>}
      {owned.length === 0 && <p>No names here yet. Go scout one.</p>}
      <ul className="divide-y divide-medium">
        {owned.map((entry) => (
          <li key={entry.domain} className="py-2">
            <b>{entry.domain}</b> · {entry.owner} ({entry.email}) · {entry.years} yr · ${entry.total}
          </li>
        ))}
      </ul>
    </>
  );
}
