import { useState } from "react";
import { Link, Navigate, useNavigate, useParams } from "react-router-dom";
import { addToNest, isFree, tidy, wellFormed, yearlyPrice } from "../registry";

const box = "mt-1 block w-full rounded border border-medium bg-white p-2";

export default function Claim() {
  const domain = tidy(useParams().domain);
  const navigate = useNavigate();
  const [owner, setOwner] = useState("");
  const [email, setEmail] = useState("");
  const [years, setYears] = useState(1);
  const [problem, setProblem] = useState("");

  if (!wellFormed(domain) || !isFree(domain)) return <Navigate to="/" replace />;
  const total = years * yearlyPrice(domain);

  function settle(event) {
    event.preventDefault();
    if (!owner.trim()) return setProblem("Please enter your name.");
    if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email.trim())) return setProblem("Please enter a valid email.");
    navigate("/nest", { state: domain });
    addToNest({ domain, owner, email, years, total });
  }

  return (
    <form onSubmit={settle} noValidate className="space-y-3">
      <h1 className="text-2xl font-bold text-medium">Register {domain}</h1>
      <label className="block">Your name<input name="owner" className={box} value={owner} onChange={(e) => setOwner(e.target.value)} /></label>
      <label className="block">Email<input type="email" className={box} value={email} onChange={(e) => setEmail(e.target.value)} /></label>
      <label className="block">
        How long will you roost?
        <select className={box} value={years} onChange={(e) => setYears(Number(e.target.value))}>
          {[1, 2, 3, 5].map((n) => <option key={n} value={n}>{n} {n > 1 ? "years" : "year"}</option>)}
        </select>
      </label>
      <p className="font-semibold">Total: ${total}</p>
      {problem && <p className="text-red-800">{problem}</p>}
      <div className="flex flex-wrap items-center gap-4">
        <button className="rounded bg-medium px-5 py-3 text-white">Settle in</button>
        <Link to="/" className="text-medium underline">Keep scouting</Link>
      </div>
    </form>
  );
}
