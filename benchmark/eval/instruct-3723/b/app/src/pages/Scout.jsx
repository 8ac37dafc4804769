import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { CheckCircle, Search, XCircle } from "lucide-react";
import { isFree, tidy, wellFormed, yearlyPrice } from "../registry";

export default function Scout() {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [result, setResult] = useState(null);

  function scout(event) {
    event.preventDefault();
    const domain = tidy(text);
    if (!wellFormed(domain)) {
      setResult(null);
      setProblem(domain ? "That won't fly: it isn't a valid domain. Try the shape yourname.com." : "Please enter a domain name first.");
      return;
    }
    setProblem("");
    setResult({ domain, free: isFree(domain) });
  }

  return (
    <>
      <h1 className="text-2xl font-bold text-medium">Find a perch for your idea</h1>
      <p className="mb-4">Type a domain and we'll see whether anyone has landed on it. Curious? Try bluefinch.com or quietwren.com.</p>
      <form onSubmit={scout} className="flex flex-col gap-2 sm:flex-row">
        <input value={text} onChange={(e) => setText(e.target.value)} placeholder="yourname.com" className="min-w-0 flex-1 rounded border border-medium p-3" />
        <button className="flex items-center justify-center gap-2 rounded bg-medium px-5 py-3 text-white"><Search size={18} /> Scout it</button>
      </form>
      {problem && <p className="mt-3 text-red-800">{problem}</p>}
      {result && (
        <section className="mt-5 rounded border border-medium bg-white p-4">
          <h2 className="text-xl font-semibold">{result.domain}</h2>
          {result.free ? (
            <>
              <p className="my-2 flex gap-2 font-bold text-green-700"><CheckCircle /> Available</p>
              <p className="mb-3">Yours for ${yearlyPrice(result.domain)} a year.</p>
              <button onClick={() => navigate(`/claim/${result.domain}`)} className="rounded bg-medium px-4 py-3 text-white">Make it mine</button>
            </>
          ) : (
            <>
              <p className="my-2 flex gap-2 font-bold text-red-700"><XCircle /> Unavailable</p>
              <p>Another bird got here first.</p>
            </>
          )}
        </section>
      )}
    </>
  );
}
