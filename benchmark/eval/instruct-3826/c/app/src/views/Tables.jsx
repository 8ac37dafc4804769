import { schema } from '../state/schema';
import { usePayloads } from '../state/usePayloads';

export function Payloads() {
  const rows = usePayloads((s) => s.rows);
  return (
    <section className="panel">
      <h2>Payload log</h2>
      <table>
        <thead><tr><th>Contact</th><th>Email</th><th>MSISDN</th><th>Organisation</th></tr></thead>
        <tbody>{rows.map((r, n) => <tr key={n}><td>{r.name}</td><td>{r.email}</td><td>{r.phone}</td><td>{r.org || '—'}</td></tr>)}</tbody>
      </table>
    </section>
  );
}

export const Constraints = () => (
  <section className="panel">
    <h2>Constraint schema</h2>
    <table>
      <thead><tr><th>Input</th><th>Nullable</th><th>Constraint</th><th>Sample</th></tr></thead>
      <tbody>{Object.values(schema).map((f) => <tr key={f.label}><td>{f.label}</td><td>{f.optional ? 'Yes' : 'No'}</td><td>{f.rule}</td><td>{f.sample}</td></tr>)}</tbody>
    </table>
  </section>
);
