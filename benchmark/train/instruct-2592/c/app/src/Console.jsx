import { useEffect, useState } from 'react'
import seed from './seed'

const OPERATOR = { account: 'ops', password: 'silver888' }

export default function Console() {
  const [db, setDb] = useState(() => JSON.parse(localStorage.getItem('sw_backend')) || seed)
  const [tab, setTab] = useState('Config')
  const [view, setView] = useState(null)
  const [form, setForm] = useState({})
  const [flash, setFlash] = useState('')
  const [operator, setOperator] = useState('')

  useEffect(() => { localStorage.setItem('sw_backend', JSON.stringify(db)) }, [db])

  const edit = (name, values) => { setView(name); setForm(values); setFlash('') }
  const done = text => { setView(null); setFlash(text) }
  const bind = name => ({ name, value: form[name] ?? '', onChange: e => setForm({ ...form, [name]: e.target.value }) })

  function logIn() {
    if (form.account === OPERATOR.account && form.pwd === OPERATOR.password) {
      setOperator(form.account)
      done('Logged in')
    } else {
      setFlash('Authentication failed')
    }
  }
  function saveRule() {
    setDb({ ...db, search: form.id ? db.search.map(r => r.id === form.id ? form : r) : [...db.search, { ...form, id: db.search.length + 1 }] })
    done('Search rule published')
  }
  function saveModule() {
    setDb({ ...db, discovery: db.discovery.map(m => m.id === form.id ? { ...form, ...m } : m) })
    done('Discovery module published')
  }
  function saveSlot() {
    done('Slot scheduling is coming soon')
  }
  function saveIsland() {
    setDb({ ...db, islands: db.islands.map(i => i.id === form.id ? { ...i, title: form.name, description: form.blurb } : i) })
    done('Island updated')
  }
  function moderate(item, status) {
    setDb({ ...db, queue: db.queue.map(q => q.id === item.id ? { ...q, status } : q) })
  }
  function toggleBan(user) {
    setDb({ ...db, users: db.users.map(u => ({ ...u, status: user.status === 'Active' ? 'Banned' : 'Active' })) })
  }
  function resolve(ticket, status) {
    setDb({ ...db, tickets: db.tickets.map(t => t.id === ticket.id ? { ...t, status } : t) })
  }

  const back = <button onClick={() => done('')}>Back</button>

  return (
    <>
      <header>
        <h1>Silver Wealth Backend</h1>
        {operator ? <span>Operator: {operator}</span> : <button onClick={() => edit('login', {})}>Log in</button>}
      </header>
      <main>
        {flash && <p className="flash">{flash}</p>}
        {view === 'login' && <div className="card">
          <h2>Operator login</h2>
          <label>Account<input {...bind('account')} /></label>
          <label>Password<input type="password" {...bind('password')} /></label>
          <button onClick={logIn}>Log in</button>{back}
          <p>Demo: ops / silver888</p>
        </div>}
        {view === 'rule' && <div className="card">
          <h2>Search rule</h2>
          <label>Query term *<input {...bind('query')} /></label>
          <label>Pinned result *<input {...bind('pinned')} /></label>
          <label>Boost<input type="number" {...bind('boost')} /></label>
          <button onClick={saveRule}>Publish</button>{back}
        </div>}
        {view === 'module' && <div className="card">
          <h2>Discovery module</h2>
          <label>Headline *<input {...bind('headline')} /></label>
          <label>Item cap<input type="number" {...bind('cap')} /></label>
          <button onClick={saveModule}>Publish</button>{back}
        </div>}
        {view === 'slot' && <div className="card">
          <h2>Rec slot: {form.position}</h2>
          <label>Creative *<input {...bind('creative')} /></label>
          <button onClick={saveSlot}>Publish</button>{back}
        </div>}
        {view === 'island' && <div className="card">
          <h2>Island profile</h2>
          <label>Name<input {...bind('name')} /></label>
          <label>Blurb<input {...bind('blurb')} /></label>
          <button onClick={saveIsland}>Save</button>{back}
        </div>}

        {!view && tab === 'Config' && <>
          <h2>Search SERP rules</h2>
          {db.search.map(r => <div className="card" key={r.id}>
            <b>{r.query}</b><p>Pinned: {r.pinned} · Boost: {r.boost}</p><button onClick={() => edit('rule', r)}>Edit</button>
          </div>)}
          <button onClick={() => edit('rule', { boost: '1' })}>New rule</button>
          <h2>Discovery feed modules</h2>
          {db.discovery.map(m => <div className="card" key={m.id}>
            <b>{m.headline}</b><p>Item cap: {m.cap}</p><button onClick={() => edit('module', m)}>Edit</button>
          </div>)}
          <h2>Recommendation slots</h2>
          {db.slots.map(s => <div className="card" key={s.id}>
            <b>{s.position}</b><p>Creative: {s.creative}</p><button onClick={() => edit('slot', s)}>Edit</button>
          </div>)}
        </>}
        {!view && tab === 'Mod queue' && <>
          <h2>UGC audit queue</h2>
          {db.queue.map(q => <div className="card" key={q.id}>
            <b>{q.kind}</b> <span className="state">{q.status}</span><p>{q.text}</p>
            {q.status === 'Pending' && <><button onClick={() => moderate(q.id, 'Approved')}>Approve</button><button onClick={() => moderate(q.id, 'Rejected')}>Reject</button></>}
          </div>)}
        </>}
        {!view && tab === 'Users & posts' && <>
          <h2>Users</h2>
          {db.users.map(u => <div className="card" key={u.id}>
            <span className="state">{u.status}</span><p>{u.handle}</p><button onClick={() => toggleBan(u)}>{u.status === 'Active' ? 'Ban' : 'Unban'}</button>
          </div>)}
          <h2>Posts</h2>
          {db.posts.map(p => <div className="card" key={p.id}>
            <span className="state">{p.status}</span><p>{p.title}</p><button>Take down</button>
          </div>)}
        </>}
        {!view && tab === 'Islands' && <>
          <h2>Islands</h2>
          {db.islands.map(i => <div className="card" key={i.id}>
            <b>{i.name}</b><p>{i.blurb}</p><button onClick={() => edit('island', i)}>Edit</button>
          </div>)}
        </>}
        {!view && tab === 'Trust & safety' && <>
          <h2>Reports and appeals</h2>
          {db.tickets.map(t => <div className="card" key={t.id}>
            <b>{t.kind}</b> <span className="state">{t.status}</span><p>{t.text}</p>
            {t.status === 'Open' && (t.kind === 'Report'
              ? <><button onClick={() => resolve(t, 'Upheld')}>Uphold</button><button onClick={() => resolve(t, 'Dismissed')}>Dismiss</button></>
              : <><button onClick={() => resolve(t, 'Granted')}>Grant</button><button onClick={() => resolve(t, 'Denied')}>Deny</button></>)}
          </div>)}
        </>}
      </main>
      <footer>
        {['Config', 'Mod queue', 'Users & posts', 'Islands', 'Trust & safety'].map(t =>
          <button key={t} className={t === tab ? 'sel' : ''} onClick={() => { setTab(t); done('') }}>{t}</button>)}
      </footer>
    </>
  )
}
