import { useEffect, useState } from 'react'
import { Link, NavLink, Navigate, Route, Routes, useNavigate } from 'react-router-dom'
import { LogOut, Sun } from 'lucide-react'
import { contacts, stamp, starterTexts } from './data'
import SignIn from './pages/SignIn'
import Thread from './pages/Thread'
import History from './pages/History'

function Inbox({ texts }) {
  return (
    <div className="space-y-3">
      {contacts.map((c) => {
        const own = texts.filter((m) => m.chat === c.id)
        const last = own[own.length - 1]
        return (
          <Link key={c.id} to={`/inbox/${c.id}`} className="card flex items-center gap-4 hover:shadow-lg">
            <span className="grid h-11 w-11 shrink-0 place-items-center rounded-full bg-sunlight font-bold">{c.name[0]}</span>
            <div className="min-w-0 flex-1">
              <h2 className="font-bold">{c.name}</h2>
              <p className="truncate text-sm">{last.text}</p>
            </div>
            <div className="text-right text-xs">
              <p>{stamp(last.at)}</p>
              <p>{own.length} {own.length === 1 ? 'text' : 'texts'}</p>
            </div>
          </Link>
        )
      })}
    </div>
  )
}

export default function App() {
  const navigate = useNavigate()
  const [user, setUser] = useState(localStorage.getItem('sunpost.user'))
  const [texts, setTexts] = useState(() => JSON.parse(localStorage.getItem('sunpost.texts')) || starterTexts)
  useEffect(() => localStorage.setItem('sunpost.texts', JSON.stringify(texts)), [texts])

  const send = (chat, text, extra) =>
    setTexts((all) => [...all, { id: all.length + 1, chat, mine: true, text, at: new Date().toISOString(), ...extra }])

  const enter = (name) => {
    localStorage.setItem('sunpost.user', name)
    setUser(name)
    navigate('/inbox')
  }
  const leave = () => {
    if (!confirm('Sign out of Sunpost?')) return
    localStorage.removeItem('sunpost.user')
    setUser(null)
  }

  if (!user) return <SignIn onEnter={enter} />

  const tab = ({ isActive }) => `flex-1 rounded-t-xl py-2 text-center font-semibold ${isActive ? 'bg-gold' : 'hover:bg-yellow-200'}`
  return (
    <div className="mx-auto max-w-2xl p-4">
      <header className="mb-4 flex items-center gap-3">
        <Sun /><h1 className="flex-1 text-2xl font-extrabold">Sunpost</h1>
        <span className="text-sm">Signed in as {user}</span>
        <button className="btn" onClick={leave}><LogOut size={14} />Sign out</button>
      </header>
      <nav className="mb-4 flex border-b-4 border-gold">
        <NavLink to="/inbox" className={tab}>Inbox</NavLink>
        <NavLink to="/history" className={tab}>History</NavLink>
      </nav>
      <main>
        <Routes>
          <Route path="/inbox" element={<Inbox texts={texts} />} />
          <Route path="/inbox/:id" element={<Thread texts={texts} send={send} />} />
          <Route path="/history" element={<History texts={texts} />} />
          <Route path="*" element={<Navigate to="/inbox" replace />} />
        </Routes>
      </main>
    </div>
  )
}
