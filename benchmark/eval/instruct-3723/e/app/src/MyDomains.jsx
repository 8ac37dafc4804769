import { useDomains } from "./store";

export default function MyDomains() {
  const owned = useDomains((s) => s.owned);
  return (
    <>
      <h1>My domains</h1>
      {!owned.length && <p>You have not registered a domain yet.</p>}
      <ul>
        {owned.map((d, i) => <li key={i}><b>{d.domain}</b> registered to {d.owner} ({d.email}) for {d.years} year(s), ${d.price * d.years}</li>)}
      </ul>
    </>
  );
}
