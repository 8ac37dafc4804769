import { FormEvent, useEffect, useState } from 'react'
import Database from './Database'
import Drawer from './Drawer'
import { CATEGORIES, INITIAL, Item } from './types'

const units = (list: Item[]) => list.reduce((n, i) => n + i.quantity, 0)
const worth = (list: Item[]) => '$' + list.reduce((n, i) => n + i.quantity * i.price, 0).toFixed(2)

export default function App() {
  const [user, setUser] = useState(localStorage.getItem('seedhouse.user'))
  const [denied, setDenied] = useState(false)
  const [items, setItems] = useState<Item[]>(() => JSON.parse(localStorage.getItem('seedhouse.items') ?? 'null') ?? INITIAL)
  const [page, setPage] = useState('Data display')
  const [selectedId, setSelectedId] = useState(1)
  const [mode, setMode] = useState<'add' | 'edit' | null>(null)
  useEffect(() => localStorage.setItem('seedhouse.items', JSON.stringify(items)), [items])
  const selected = items.find(i => i.id === selectedId)

  function logIn(e: FormEvent<HTMLFormElement>) {
    e.preventDefault()
    const f = new FormData(e.currentTarget)
    const ok = f.get('username') === 'admin' && f.get('password') === 'sprout24'
    setDenied(!ok)
    if (ok) { localStorage.setItem('seedhouse.user', 'admin'); setUser('admin') }
  }

  function save(values: Omit<Item, 'id'>) {
    if (mode === 'edit') setItems(items.map(i => (i.id === selectedId ? { ...i, ...values } : i)))
    else {
      const id = Math.max(0, ...items.map(i => i.id)) + 1
      setItems([...items, { id, ...values }])
      setSelectedId(id)
    }
    setMode(null)
  }

  if (!user) return (
    <form onSubmit={logIn} className="w-80 mx-auto mt-32 border border-sienna p-6">
      <h2>Seedhouse Admin Panel</h2>
      <label>Username<input name="username" /></label>
      <label>Password<input name="password" type="password" /></label>
      {denied && <p className="text-red-700 mb-2">Incorrect username or password.</p>}
      <button className="btn">Log in</button>
      <p className="text-sm mt-3">Demo account: admin / sprout24</p>
    </form>
  )

  return (
    <>
      <header className="bg-sienna text-white p-4 flex flex-wrap gap-6">
        <h1 className="font-bold">Seedhouse Admin Panel</h1>
        <nav className="flex gap-4 flex-1">
          {['Data display', 'Data analysis', 'Database'].map(p => <button key={p} className={p === page ? 'underline' : ''} onClick={() => setPage(p)}>{p}</button>)}
        </nav>
        <span>Logged in as {user}</span>
        <button onClick={() => { localStorage.removeItem('seedhouse.user'); setUser(null) }}>Log out</button>
      </header>
      <main className="p-6">
        {page === 'Data display' && (
          <div className="grid md:grid-cols-2 gap-6">
            <div>
              <h2>Data display</h2>
              <button className="btn mb-3" onClick={() => setMode('add')}>Add data</button>
              <ul>{items.map(i => (
                <li key={i.id} className="border-b border-sienna">
                  <button onClick={() => setSelectedId(i.id)} className={`w-full text-left p-2 ${i.id === selectedId ? 'bg-sienna text-white' : ''}`}>
                    <b>{i.name}</b><br />Category: {i.category} · Quantity: {i.quantity} · Price: ${i.price.toFixed(2)}
                  </button>
                </li>
              ))}</ul>
            </div>
            <section className="border border-sienna p-4 self-start">
              {selected ? <>
                <h2>{selected.name}</h2>
                <p>Category: {selected.category}</p>
                <p>Quantity: {selected.quantity}</p>
                <p>Price: ${selected.price.toFixed(2)}</p>
                <p className="mb-4">Stock value: {worth([selected])}</p>
                <button className="btn" onClick={() => setMode('edit')}>Edit data</button>
                <button className="btn" onClick={() => confirm(`Delete ${selected.name}?`) && setItems(items.filter(i => i !== selected))}>Delete data</button>
              </> : <p>Select a record to see its details.</p>}
            </section>
          </div>
        )}
        {page === 'Data analysis' && (
          <div className="max-w-2xl">
            <h2>Data analysis</h2>
            <p>Records: {items.length}</p><p>Total quantity: {units(items)}</p><p>Total stock value: {worth(items)}</p>
            <ul>{CATEGORIES.map(c => {
              const group = items.filter(i => i.category === c)
              return <li key={c} className="mt-4">{c}: {units(group)} units, {worth(group)}<div className="h-4 bg-sienna" style={{ width: `${(100 * units(group)) / (units(items) || 1)}%` }} /></li>
            })}</ul>
          </div>
        )}
        {page === 'Database' && <Database />}
      </main>
      {mode && <Drawer item={mode === 'edit' ? selected : undefined} onSave={save} onClose={() => setMode(null)} />}
    </>
  )
}
