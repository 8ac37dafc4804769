import { FormEvent, useState } from 'react';
import { createRoot } from 'react-dom/client';
import Storage from './Storage';
import { digest, fields, firstAccounts, isEmail, useStored } from './model';
import './app.css';

const PAGES = ['Data storage', 'Personal information', 'User management'];

function Fernbase() {
  const [accounts, setAccounts] = useStored('fernbase/accounts', firstAccounts);
  const [session, setSession] = useStored('fernbase/session', '');
  const [registering, setRegistering] = useState(false);
  const [editing, setEditing] = useState(false);
  const [message, setMessage] = useState('');
  const [page, setPage] = useState(PAGES[0]);
  const me = accounts.find(a => a.username === session);

  function authenticate(e: FormEvent<HTMLFormElement>) {
    const f = fields(e);
    const username = f.username.trim();
    const known = accounts.find(a => a.username === username);
    if (!registering) {
      if (known?.digest !== digest(f.password)) return setMessage('Username or password is incorrect.');
      setMessage('');
      return setSession(username);
    }
    if (!username || !f.fullName.trim() || !isEmail(f.email)) return setMessage('Give a username, a full name and a valid email.');
    if (f.password.length < 6) return setMessage('The password needs at least 6 characters.');
    if (known) return setMessage('That username is taken.');
    setAccounts([...accounts, { username, digest: digest(f.password), fullName: f.fullName, email: f.email }]);
    setRegistering(false);
    setMessage('Account registered. You can log in now.');
  }

  function saveProfile(e: FormEvent<HTMLFormElement>) {
    const { fullName, email } = fields(e);
    if (!fullName.trim() || !isEmail(email)) return setMessage('Give a full name and a valid email.');
    setAccounts(accounts.map(a => (a === me ? { ...a, fullName, email } : a)));
    setEditing(false);
  }

  if (!me) {
    return (
      <form key={String(registering)} className="tile mx-auto mt-20 grid max-w-sm gap-3" onSubmit={authenticate}>
        <h1 className="text-2xl font-bold">{registering ? 'Register with' : 'Log in to'} Fernbase</h1>
        <label>Username<input name="username" className="entry" /></label>
        {registering && <label>Full name<input name="fullName" className="entry" /></label>}
        {registering && <label>Email<input name="email" className="entry" /></label>}
        <label>Password<input name="password" type="password" className="entry" /></label>
        {message && <p className="font-medium">{message}</p>}
        <button className="solid">{registering ? 'Register' : 'Log in'}</button>
        <button type="button" className="underline" onClick={() => { setRegistering(!registering); setMessage(''); }}>{registering ? 'Back to log in' : 'Register an account'}</button>
        {!registering && <small>Demo user: olive / fern2026</small>}
      </form>
    );
  }

  return (
    <div className="flex min-h-screen">
      <aside className="flex w-56 shrink-0 flex-col gap-1 bg-sea p-4">
        <h1 className="text-2xl font-bold">Fernbase</h1>
        <p className="mb-4 text-sm">Logged in as {me.fullName} ({me.username})</p>
        {PAGES.map(p => <button key={p} className={`rounded-lg p-2 text-left ${p === page ? 'bg-mint font-semibold' : ''}`} onClick={() => setPage(p)}>{p}</button>)}
        <button className="mt-6 p-2 text-left underline" onClick={() => { setSession(''); setMessage(''); setPage(PAGES[0]); }}>Log out</button>
      </aside>
      <main className="flex-1 p-8">
        <h2 className="mb-5 text-2xl font-bold">{page}</h2>
        {page === PAGES[0] && <Storage owner={me.username} />}
        {page === PAGES[1] && (
          <div className="tile max-w-md space-y-2">
            <p>Username: {me.username}</p><p>Full name: {me.fullName}</p><p>Email: {me.email}</p>
            <button className="solid" onClick={() => { setEditing(true); setMessage(''); }}>Modify personal information</button>
          </div>
        )}
        {page === PAGES[2] && (
          <div className="grid gap-4 md:grid-cols-3">
            {accounts.map(a => <div key={a.username} className="tile"><b>{a.fullName}</b> {a === me && '(you)'}<p>{a.username} · {a.email}</p></div>)}
          </div>
        )}
      </main>
      {editing && (
        <div className="fixed inset-0 grid place-items-center bg-black/40">
          <form className="tile grid w-96 gap-3" onSubmit={saveProfile}>
            <h3 className="text-lg font-bold">Modify personal information</h3>
            <label>Full name<input name="fullName" className="entry" defaultValue={me.fullName} /></label>
            <label>Email<input name="email" className="entry" defaultValue={me.email} /></label>
            {message && <p className="text-red-700">{message}</p>}
            <button className="solid">Save</button>
            <button type="button" className="quiet" onClick={() => setEditing(false)}>Cancel</button>
          </form>
        </div>
      )}
    </div>
  );
}

createRoot(document.getElementById('root')!).render(<Fernbase />);
