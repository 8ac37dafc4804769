import { useState } from 'react'
import { NavLink, Route, Routes } from 'react-router-dom'
import { goods, usePanel } from './store'

const shelves = ['Preserves', 'Bakery', 'Drinks']

function SignIn() {
  const signIn = usePanel((s) => s.signIn)
  const [problem, setProblem] = useState('')
  function submit(e) {
    e.preventDefault()
    const f = new FormData(e.target)
    if (!signIn(f.get('who'), f.get('secret'))) setProblem('Those details were not recognised.')
  }
  return (
    <form className="box gate" onSubmit={submit}>
      <h1>Pantry Back Office</h1>
      <label>Account name<input name="who" /></label>
      <label>Password<input name="secret" type="password" /></label>
      {problem && <p>{problem}</p>}
      <button>Sign in</button>
      <small>Try marta / pantry42</small>
    </form>
  )
}

function EntryDialog({ entry, onClose }) {
  const { create, change } = usePanel()
  function submit(e) {
    e.preventDefault()
    const f = Object.fromEntries(new FormData(e.target))
    const values = { ...f, units: Number(f.units), price: Number(f.price) }
    entry.id ? change(entry.id, values) : create(values)
    onClose()
  }
  return (
    <div className="veil">
      <form className="box" onSubmit={submit}>
        <h3>{entry.id ? 'Change entry' : 'New entry'}</h3>
        <label>Item *<input name="title" defaultValue={entry.title} /></label>
        <label>Shelf<select name="shelf" defaultValue={entry.shelf}>{shelves.map((s) => <option key={s}>{s}</option>)}</select></label>
        <label>Units *<input name="units" type="number" defaultValue={entry.units} /></label>
        <label>Price ($) *<input name="price" type="number" step="0.01" defaultValue={entry.price} /></label>
        <div className="pair"><button type="button" className="quiet" onClick={onClose}>Cancel</button><button>Keep</button></div>
      </form>
    </div>
  )
}

function Entries() {
  const { entries, remove } = usePanel()
  const [open, setOpen] = useState(null)
  const [doomed, setDoomed] = useState(null)
  return (
    <>
      <div className="spread"><h2>Entries</h2><button onClick={() => setOpen({})}>New entry</button></div>
      <ul>
        {entries.map((e) => (
          <li key={e.id} className="spread">
            <div><b>Item: {e.title}</b><p>Shelf: {e.shelf} · Units: {e.units} · Price: ${e.price.toFixed(2)}</p></div>
            <div className="pair">
              <button className="quiet" onClick={() => setOpen(e)}>Change</button>
              <button className="quiet" onClick={() => setDoomed(e)}>Remove</button>
            </div>
          </li>
        ))}
      </ul>
      {open && <EntryDialog entry={open} onClose={() => setOpen(null)} />}
      {doomed && (
        <div className="veil"><div className="box">
          <h3>Remove {doomed.title}?</h3>
          <div className="pair">
            <button className="quiet" onClick={() => setDoomed(null)}>Cancel</button>
            <button onClick={() => { remove(doomed); setDoomed(null) }}>Yes, remove</button>
          </div>
        </div></div>
      )}
    </>
  )
}

function Insights() {
  const units = (list) => list.reduce((n, e) => n + e.units, 0)
  return (
    <>
      <h2>Insights</h2>
      <div className="figures">
        <div>Entries <b>{goods.length}</b></div>
        <div>Units held <b>{units(goods)}</b></div>
        <div>Worth <b>${goods.reduce((n, e) => n + e.units * e.price, 0)}</b></div>
      </div>
      <ul>
        {shelves.map((s) => {
          const n = units(goods.filter((e) => e.shelf === s))
          return <li key={s}>{s}: {n} units<div className="bar" style={{ width: `${(n / units(goods)) * 100}%` }} /></li>
        })}
      </ul>
    </>
  )
}

function Sources() {
  const [note, setNote] = useState('')
  return (
    <>
      <h2>Data sources</h2>
      <p>Link a store's database to pull in its entries.</p>
      <ul>
        {[['harbour_shop', 'MySQL'], ['market_stall', 'PostgreSQL']].map(([name, engine]) => (
          <li key={name} className="spread">
            <div><b>{name}</b><p>{engine} · Not linked</p></div>
            <button onClick={() => setNote(`Linking to ${engine} is coming soon.`)}>Link and fetch</button>
          </li>
        ))}
      </ul>
      {note && <p className="note">{note}</p>}
    </>
  )
}

export default function App() {
  const { person, signOut } = usePanel()
  if (!person) return <SignIn />
  return (
    <>
      <header className="spread"><b>Pantry Back Office</b><span>{person} <button className="quiet" onClick={signOut}>Sign out</button></span></header>
      <main>
        <Routes>
          <Route path="/insights" element={<Insights />} />
          <Route path="/sources" element={<Sources />} />
          <Route path="*" element={<Entries />} />
        </Routes>
      </main>
      <nav><NavLink to="/" end>Entries</NavLink><NavLink to="/insights">Insights</NavLink><NavLink to="/sources">Data sources</NavLink></nav>
    </>
  )
}
