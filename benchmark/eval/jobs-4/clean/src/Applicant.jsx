import { useState } from 'react';
import { Link, Navigate, useParams } from 'react-router-dom';
import { KINDS, actualPay, longDate, nextId, pounds } from './data.js';
import { Field, useBoard, useFields } from './shared.jsx';

const ORDERS = {
  'Closing soonest': (a, b) => a.closes.localeCompare(b.closes),
  'Highest pay': (a, b) => actualPay(b) - actualPay(a),
};
const STEPS = ['About you', 'Experience', 'Check and send'];

export function Vacancies() {
  const { vacancies } = useBoard();
  const [query, setQuery] = useState('');
  const [kind, setKind] = useState('');
  const [order, setOrder] = useState('Closing soonest');
  const found = vacancies
    .filter((v) => `${v.title} ${v.school}`.toLowerCase().includes(query.trim().toLowerCase()))
    .filter((v) => !kind || v.kind === kind)
    .sort(ORDERS[order]);

  return (
    <>
      <h1>Jobs in Wendale schools</h1>
      <div className="bar">
        <input placeholder="Job title or school" value={query} onChange={(e) => setQuery(e.target.value)} />
        <select name="kind" value={kind} onChange={(e) => setKind(e.target.value)}>
          <option value="">All kinds of work</option>
          {KINDS.map((k) => <option key={k}>{k}</option>)}
        </select>
        <select name="order" value={order} onChange={(e) => setOrder(e.target.value)}>
          {Object.keys(ORDERS).map((o) => <option key={o}>{o}</option>)}
        </select>
      </div>
      <p className="hint">Vacancies found: {found.length}</p>
      {found.map((v) => (
        <div className="vacancy" key={v.id}>
          <div>
            <h3><Link to={`/vacancy/${v.id}`}>{v.title}</Link></h3>
            <p>{v.school} · {v.kind}</p>
          </div>
          <div>
            <p><b>{pounds(actualPay(v))}</b> a year</p>
            <p className="hint">Closes {longDate(v.closes)}</p>
          </div>
        </div>
      ))}
    </>
  );
}

export function Vacancy() {
  const { vacancy, applications, role } = useBoard();
  const v = vacancy(useParams().id);
  if (!v) return <Navigate to="/" />;
  const applied = applications.some((a) => a.mine && a.vacancyId === v.id);

  return (
    <>
      <h1>{v.title}</h1>
      <p>{v.about}</p>
      <dl>
        <dt>School</dt><dd>{v.school}</dd>
        <dt>Full-time salary</dt><dd>{pounds(v.salary)}</dd>
        <dt>Hours a week</dt><dd>{v.hours} of 37</dd>
        <dt>Actual pay</dt><dd>{pounds(actualPay(v))}</dd>
        <dt>Closing date</dt><dd>{longDate(v.closes)}</dd>
      </dl>
      {role === 'Applicant' && (applied ? <p>You have applied for this job.</p> : <Link className="button" to="apply">Apply for this job</Link>)}
    </>
  );
}

export function Apply() {
  const { vacancy, applications, dispatch } = useBoard();
  const v = vacancy(useParams().id);
  const { values, bind, check } = useFields({ name: '', email: '', years: '', statement: '' });
  const [step, setStep] = useState(0);
  const [reference, setReference] = useState(null);
  if (!v) return <Navigate to="/" />;

  function send() {
    const id = nextId(applications);
    dispatch({ type: 'apply', application: { ...values, id, vacancyId: v.id, status: 'Received', mine: true } });
    setReference(id);
  }

  function submit(e) {
    e.preventDefault();
    if (step === 2) return send();
    const problems = step === 0
      ? { name: !values.name.trim() && 'Enter your name', email: !/^\S+@\S+\.\S+$/.test(values.email) && 'Enter a real email address' }
      : { years: (values.years === '' || values.years < 0) && 'Enter zero or more years', statement: !values.statement.trim() && 'Tell us why you are applying' };
    if (check(problems)) setStep(step + 1);
  }

  if (reference) return <div className="banner"><h2>Application sent</h2>Your reference is WEN-{reference}.</div>;
  if (applications.some((a) => a.mine && a.vacancyId === v.id)) return <Navigate to={`/vacancy/${v.id}`} replace />;

  return (
    <form onSubmit={submit} noValidate>
      <h1>Apply: {v.title}</h1>
      <ol className="steps">{STEPS.map((s, i) => <li key={s} className={i === step ? 'now' : ''}>{s}</li>)}</ol>
      {step === 0 && <><Field label="Full name" {...bind('name')} /><Field label="Email address" type="email" {...bind('email')} /></>}
      {step === 1 && <><Field label="Years of experience" type="number" {...bind('years')} /><Field label="Supporting statement" as="textarea" rows={5} {...bind('statement')} /></>}
      {step === 2 && (
        <dl>
          <dt>Name</dt><dd>{values.name}</dd>
          <dt>Email</dt><dd>{values.email}</dd>
          <dt>Years of experience</dt><dd>{values.years}</dd>
          <dt>Statement</dt><dd>{values.statement}</dd>
        </dl>
      )}
      <div className="bar">
        {step > 0 && <button type="button" className="plain" onClick={() => setStep(step - 1)}>Back</button>}
        <button type="submit">{step === 2 ? 'Send application' : 'Continue'}</button>
      </div>
    </form>
  );
}

export function MyApplications() {
  const { applications, vacancy, dispatch } = useBoard();
  const mine = applications.filter((a) => a.mine);
  const withdraw = (a) => window.confirm('Withdraw this application?') && dispatch({ type: 'withdraw', id: a.id });

  return (
    <>
      <h1>My applications</h1>
      {!mine.length ? <p className="hint">You have no applications.</p> : (
        <table>
          <thead><tr><th>Reference</th><th>Job</th><th>School</th><th>Status</th><th /></tr></thead>
          <tbody>
            {mine.map((a) => (
              <tr key={a.id}>
                <td>WEN-{a.id}</td>
                <td>{vacancy(a.vacancyId).title}</td>
                <td>{vacancy(a.vacancyId).school}</td>
                <td><span className="status">{a.status}</span></td>
                <td><button className="plain" onClick={() => withdraw(a)}>Withdraw</button></td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
