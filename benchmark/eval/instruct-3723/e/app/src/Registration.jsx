import { useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { useDomains } from "./store";

export default function Registration() {
  const { chosen, register } = useDomains();
  const go = useNavigate();
  const [owner, setOwner] = useState("");
  const [email, setEmail] = useState("");
  const [years, setYears] = useState(1);
  const [problem, setProblem] = useState("");
  if (!chosen) return <p><Link to="/">Search for a domain</Link> first.</p>;

  const submit = (event) => {
    event.preventDefault();
    if (!owner.trim()) return setProblem("Enter your full name.");
    if (!/^\S+@\S+\.\S+$/.test(email.trim())) return setProblem("Enter a valid email address.");
    register({ owner, email, years });
    go("/domains");
  };

  return (
    <form className="registration" onSubmit={submit}>
      <h1>Registration form</h1>
      <label>Domain name<input name="domain" value={chosen.domain} readOnly /></label>
      <label>Full name<input name="owner" value={owner} onChange={(e) => setOwner(e.target.value)} /></label>
      <label>Email<input name="email" value={email} onChange={(e) => setEmail(e.target.value)} /></label>
      <label>Years
        <select value={years} onChange={(e) => setYears(Number(e.target.value))}>
          {[1, 2, 3, 5].map((n) => <option key={n}>{n}</option>)}
        </select>
      </label>
      <p>Total: ${chosen.price * years}</p>
      {problem && <p className="error">{problem}</p>}
      <button>Register domain</button> <Link to="/">Back to search</Link>
    </form>
  );
}
