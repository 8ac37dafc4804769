import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { TAKEN, useDomains } from "./store";

const DOMAIN = /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,}$/;

export default function Search() {
  const { check, choose } = useDomains();
  const go = useNavigate();
  const [text, setText] = useState("");
  const [result, setResult] = useState(null);
  const [message, setMessage] = useState("");

  const search = (event) => {
    event.preventDefault();
    const domain = text.trim().toLowerCase();
    const ok = DOMAIN.test(domain);
    setResult(ok ? check(domain) : null);
    setMessage(ok ? "" : domain ? "Enter a valid domain name, such as mysite.com." : "Please enter a domain name.");
  };

  return (
    <>
      <h1>Domain search</h1>
      <p>Find out whether a domain can be purchased.</p>
      <form className="search" onSubmit={search}>
        <input placeholder="Enter a domain name" value={text} onChange={(e) => setText(e.target.value)} />
        <button>Search</button>
      </form>
      {message && <p className="error">{message}</p>}
      {result && (
        <div className="result">
          <h2>{result.domain}</h2>
          {result.available ? (
            <>
              <p><span className="yes">Available</span> ${result.price} per year</p>
              <button onClick={() => { choose(result); go("/register"); }}>Proceed to registration</button>
            </>
          ) : (
            <p><span className="no">Unavailable</span> Try another name.</p>
          )}
        </div>
      )}
      <h3>Domains already taken</h3>
      <ul>{TAKEN.map((t) => <li key={t.domain}>{t.domain} (registered in {t.since})</li>)}</ul>
    </>
  );
}
