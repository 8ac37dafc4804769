import { createContext, useContext, useEffect, useState } from 'react';
import { HashRouter, Link, Navigate, Route, Routes, useNavigate, useParams } from 'react-router-dom';
import { FIELDS, SEED, USERS } from './data.js';
import s from './styles.js';

const Store = createContext();
const pay = (job) => `$${job.salary.toLocaleString('en-US')} a year`;
const read = (e) => {
  e.preventDefault();
  return Object.fromEntries([...new FormData(e.target)].map(([k, v]) => [k, v.trim()]));
};

function Login() {
  const { set } = useContext(Store);
  const navigate = useNavigate();
  const [error, setError] = useState('');
  const submit = (e) => {
    const form = read(e);
    const user = USERS.find((u) => u.email === form.email && u.password === form.password);
    if (!user) return setError('Wrong email or password.');
    set({ user: { name: user.name, email: user.email, role: user.role } });
    navigate('/');
  };
  return (
    <form onSubmit={submit} style={{ ...s.card, width: 400, margin: '100px auto', padding: 30 }}>
      <div style={s.logo}>Seedlings</div>
      <p>Jobs at start-ups with fewer than twenty people.</p>
      <input name="email" type="email" placeholder="Email" style={s.input} />
      <input name="password" type="password" placeholder="Password" style={s.input} />
      {error && <p style={s.error}>{error}</p>}
      <button style={{ ...s.primary, width: '100%', marginBottom: 12 }}>Sign in</button>
      <p style={s.muted}>Candidate: maya@demo.example / seed1234</p>
      <p style={s.muted}>Founder: ravi@demo.example / seed1234</p>
    </form>
  );
}

function Jobs() {
  const { jobs } = useContext(Store);
  const [query, setQuery] = useState('');
  const [field, setField] = useState('');
  const shown = jobs.filter((j) => `${j.title} ${j.company}`.toLowerCase().includes(query.trim().toLowerCase()) && (!field || j.field === field));
  return (
    <>
      <h1>Get in early</h1>
      <div style={s.row}>
        <input placeholder="Title or company" value={query} onChange={(e) => setQuery(e.target.value)} style={s.input} />
        <select value={field} onChange={(e) => setField(e.target.value)} style={{ ...s.input, width: 220 }}>
          <option value="">Every field</option>
          {FIELDS.map((f) => <option key={f}>{f}</option>)}
        </select>
      </div>
      <p style={s.muted}>{shown.length} open roles</p>
      {shown.map((j) => (
        <article key={j.id} style={{ ...s.card, ...s.row }}>
          <div><Link to={`/jobs/${j.id}`} style={s.link}>{j.title}</Link><p style={s.muted}>{j.company} · {j.city} · {pay(j)}</p></div>
          <span style={s.pill}>{j.field}</span>
        </article>
      ))}
    </>
  );
}

function Job() {
  const { jobs, applications, user, set } = useContext(Store);
  const { id } = useParams();
  const [stage, setStage] = useState('idle');
  const [error, setError] = useState('');
  const job = jobs.find((j) => j.id === Number(id));
  if (!job) return <p>This job is no longer listed.</p>;
  const applied = applications.some((a) => a.jobId === job.id && a.owner === user.email);
  const submit = (e) => {
    const form = read(e);
    if (!form.name || !form.email || !form.note) return setError('Please complete every field.');
    set({ applications: [...applications, { ...form, id: Date.now(), jobId: job.id, owner: user.email, status: 'Submitted' }] });
    setStage('sent');
  };
  return (
    <div style={s.card}>
      <Link to="/" style={s.link}>← All jobs</Link>
      <h1>{job.title}</h1>
      <p style={s.muted}>{job.company} · {job.city} · {pay(job)}</p>
      <p>{job.about}</p>
      {stage === 'sent' && <p style={{ ...s.pill, padding: 14, fontSize: 16 }}>Application sent to {job.company}. Good luck!</p>}
      {user.role === 'candidate' && stage === 'idle' && (
        applied ? <span style={s.pill}>You have applied</span> : <button style={s.primary} onClick={() => setStage('form')}>Apply</button>
      )}
      {stage === 'form' && (
        <form onSubmit={submit}>
          <label>Name<input name="name" defaultValue={user.name} style={s.input} /></label>
          <label>Email<input name="email" type="email" defaultValue={user.email} style={s.input} /></label>
          <label>Why you?<textarea name="note" rows={4} style={s.input} /></label>
          {error && <p style={s.error}>{error}</p>}
          <button style={s.primary}>Send application</button>
        </form>
      )}
    </div>
  );
}

function Mine() {
  const { jobs, applications, user, set } = useContext(Store);
  const mine = applications.filter((a) => a.owner === user.email);
  const withdraw = (id) => confirm('Withdraw this application?') && set({ applications: applications.filter((a) => a.id !== id) });
  return (
    <>
      <h1>My applications</h1>
      {!mine.length && <p>Nothing here yet.</p>}
      {mine.map((a) => {
        const job = jobs.find((j) => j.id === a.jobId);
        return (
          <article key={a.id} style={{ ...s.card, ...s.row }}>
            <div style={{ flex: 1 }}><b>{job.title}</b> at {job.company}<p style={s.muted}>{a.note}</p></div>
            <span style={s.pill}>{a.status}</span>
            <button style={s.ghost} onClick={() => withdraw(a.id)}>Withdraw</button>
          </article>
        );
      })}
    </>
  );
}

function Post() {
  const { jobs, set } = useContext(Store);
  const navigate = useNavigate();
  const [error, setError] = useState('');
  const submit = (e) => {
    const form = read(e);
    if (Object.values(form).includes('')) return setError('Please complete every field.');
    if (form.salary <= 0) return setError('The salary must be above zero.');
    set({ jobs: [{ ...form, id: Date.now(), salary: Number(form.salary) }, ...jobs] });
    navigate('/');
  };
  return (
    <form onSubmit={submit} style={s.card}>
      <h1>New job listing</h1>
      <label>Job title<input name="title" style={s.input} /></label>
      <label>Company<input name="company" style={s.input} /></label>
      <label>Field<select name="field" style={s.input}>{FIELDS.map((f) => <option key={f}>{f}</option>)}</select></label>
      <label>Location<input name="city" style={s.input} /></label>
      <label>Yearly salary ($)<input name="salary" type="number" style={s.input} /></label>
      <label>Description<textarea name="about" rows={3} style={s.input} /></label>
      {error && <p style={s.error}>{error}</p>}
      <button style={s.primary}>Publish</button>
    </form>
  );
}

function Applicants() {
  const { jobs, applications, set } = useContext(Store);
  const move = (id, status) => set({ applications: applications.map((a) => (a.id === id ? { ...a, status } : a)) });
  const waiting = applications.filter((a) => a.status === 'Submitted').length;
  return (
    <>
      <h1>Applicants</h1>
      <p style={s.muted}>{applications.length} in total, {waiting} awaiting review</p>
      {applications.map((a) => (
        <article key={a.id} style={{ ...s.card, ...s.row }}>
          <div><b>{a.name}</b> for {jobs.find((j) => j.id === a.jobId).title}<p style={s.muted}>{a.email}</p>{a.note}</div>
          <select value={a.status} onChange={(e) => move(a.id, e.target.value)} style={{ ...s.input, width: 150 }}>
            {['Submitted', 'Interview', 'Offer', 'Declined'].map((x) => <option key={x}>{x}</option>)}
          </select>
        </article>
      ))}
    </>
  );
}

export default function App() {
  const [state, setState] = useState(() => ({ ...SEED, ...JSON.parse(localStorage.getItem('seedlings')) }));
  useEffect(() => localStorage.setItem('seedlings', JSON.stringify(state)), [state]);
  const set = (change) => setState((old) => ({ ...old, ...change }));
  const { user } = state;
  const pages = user?.role === 'founder' ? [['/post', 'Post a job', Post], ['/applicants', 'Applicants', Applicants]] : [['/mine', 'My applications', Mine]];
  return (
    <Store.Provider value={{ ...state, set }}>
      <HashRouter>
        {!user ? <Login /> : (
          <>
            <nav style={s.bar}>
              <span style={s.logo}>Seedlings</span>
              <Link to="/" style={s.link}>Jobs</Link>
              {pages.map(([path, label]) => <Link key={path} to={path} style={s.link}>{label}</Link>)}
              <span style={{ marginLeft: 'auto' }}>{user.name} ({user.role})</span>
              <button style={s.ghost} onClick={() => set({ user: null })}>Sign out</button>
            </nav>
            <main style={s.page}>
              <Routes>
                <Route path="/" element={<Jobs />} />
                <Route path="/jobs/:id" element={<Job />} />
                {pages.map(([path, , Page]) => <Route key={path} path={path} element={<Page />} />)}
                <Route path="*" element={<Navigate to="/" />} />
              </Routes>
            </main>
          </>
        )}
      </HashRouter>
    </Store.Provider>
  );
}
