import { useState } from 'react'
import { NavLink, Route, Routes } from 'react-router-dom'
import { Clock, Mail, MapPin, Phone, PhoneOutgoing, Send, Star, X } from 'lucide-react'
import company from './company'

const rows = [
  { label: 'Address', Icon: MapPin, value: company.address },
  { label: 'Tel', Icon: Phone, value: company.phone, href: `tel:${company.phone.replace(/ /g, '')}`, Action: PhoneOutgoing, hint: 'Call' },
  { label: 'Email', Icon: Mail, value: company.email, href: `mailto:${company.email}`, Action: Send, hint: 'Mail' },
  { label: 'Hours', Icon: Clock, value: company.hours },
]

function Details() {
  return (
    <ul className="divide-y divide-coral/30">
      {rows.map(({ label, Icon, value, href, Action, hint }) => (
        <li key={label} className="flex items-center gap-3 py-3">
          <Icon className="shrink-0 text-coral" size={20} />
          <div className="min-w-0 flex-1 break-words">
            <div className="text-xs text-stone-500">{label}</div>
            {value}
          </div>
          {href && <a href={href} title={hint} className="shrink-0 rounded bg-coral p-2 text-white"><Action size={16} /></a>}
        </li>
      ))}
    </ul>
  )
}

function NameCard() {
  const [starred, setStarred] = useState(localStorage.getItem('marlow-star') === 'true')
  const toggle = () => {
    localStorage.setItem('marlow-star', String(!starred))
    setStarred(!starred)
  }
  return (
    <article className="rounded border-2 border-coral bg-white p-4 sm:p-6">
      <div className="mb-3 flex flex-col gap-4 sm:flex-row sm:items-center">
        <img src={company.logo} alt="Logo" className="h-20 w-20" />
        <div>
          <h1 className="text-2xl font-bold text-coral">{company.name}</h1>
          <p>{company.tagline}</p>
        </div>
      </div>
      <Details />
      <button onClick={toggle} className="mt-2 flex items-center gap-2 rounded border border-coral px-3 py-1">
        <Star size={16} className="text-coral" fill={starred ? 'currentColor' : 'none'} /> {starred ? 'Starred' : 'Star'}
      </button>
    </article>
  )
}

function About() {
  return (
    <section>
      <h1 className="text-2xl font-bold">About</h1>
      <p className="my-3">{company.about}</p>
      <div className="grid gap-3 sm:grid-cols-3">
        {company.services.map((s) => (
          <div key={s.title} className="rounded border border-coral bg-white p-4">
            <h2 className="font-semibold text-coral">{s.title}</h2>
            <p className="text-sm">{s.text}</p>
          </div>
        ))}
      </div>
    </section>
  )
}

export default function App() {
  const [open, setOpen] = useState(false)
  const link = ({ isActive }) => (isActive ? 'font-bold underline' : '')
  return (
    <>
      <header className="flex flex-wrap items-center justify-between gap-2 bg-coral px-4 py-3">
        <span className="font-semibold">{company.name}</span>
        <nav className="flex gap-5">
          <NavLink to="/" end className={link}>Card</NavLink>
          <NavLink to="/about" className={link}>About</NavLink>
          <button onClick={() => setOpen(true)}>Contact</button>
        </nav>
      </header>
      <main className="mx-auto max-w-2xl p-4 sm:py-10">
        <Routes>
          <Route path="/" element={<NameCard />} />
          <Route path="/about" element={<About />} />
        </Routes>
      </main>
      <footer className="p-4 text-center text-sm">© 2026 {company.name} · {company.phone}</footer>
      {open && (
        <div className="fixed inset-0 bg-black/30" onClick={() => setOpen(false)}>
          <aside className="ml-auto h-full w-full max-w-sm overflow-y-auto bg-peach p-4" onClick={(e) => e.stopPropagation()}>
            <div className="flex justify-between">
              <h2 className="text-lg font-bold">{company.name}</h2>
              <button title="Close" onClick={() => setOpen(false)}><X /></button>
            </div>
            <Details />
          </aside>
        </div>
      )}
    </>
  )
}
