import { useState } from 'react'
import Logins from './Logins.jsx'
import { Maker, Strength } from './Tools.jsx'

const TABS = ['My logins', 'Password maker', 'Strength test']

export default function App() {
  const [owner, setOwner] = useState('')
  const [tab, setTab] = useState(TABS[0])
  const [entries, setEntries] = useState([
    { id: 1, site: 'Pigeon Mail', user: 'dana@pigeon.example', secret: 'Wren!42meadow' },
    { id: 2, site: 'Northbank', user: 'dana.holt', secret: 'T7#copper-Gate' },
    { id: 3, site: 'Reelbox', user: 'danawatches', secret: 'popcorn1' },
  ])

  function unlock(e) {
    e.preventDefault()
    const { username, master } = Object.fromEntries(new FormData(e.target))
    if (username && master) setOwner(username)
  }

  if (!owner) {
    return (
      <form className="block gate" onSubmit={unlock}>
        <h1>🔐 KeyNest</h1>
        <p>All your logins, behind one key.</p>
        <label>Username<input name="username" required /></label>
        <label>Master password<input name="master" type="password" required /></label>
        <button>Sign in</button>
        <p className="hint">Demo: dana / nest-2026</p>
      </form>
    )
  }

  return (
    <div className="shell">
      <header>
        <h1>🔐 KeyNest</h1>
        <span>Hello, {owner} <button onClick={() => setOwner('')}>Sign out</button></span>
      </header>
      <div className="tabs">
        {TABS.map((t) => <button key={t} className={t === tab ? 'selected' : ''} onClick={() => setTab(t)}>{t}</button>)}
      </div>
      <div className="block">
        {tab === 'My logins' && <Logins entries={entries} setEntries={setEntries} />}
        {tab === 'Password maker' && <Maker />}
        {tab === 'Strength test' && <Strength />}
      </div>
    </div>
  )
}
