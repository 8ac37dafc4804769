import { useState } from 'react'
import { authorOf, contacts, nameOf, stamp } from '../data'

export default function History({ texts }) {
  const [who, setWho] = useState('')
  const shown = texts.filter((m) => !who || m.chat === who)
  return (
    <section className="space-y-3">
      <h2 className="text-xl font-bold">Past texts, oldest first ({shown.length})</h2>
      <select className="field" value={who} onChange={(e) => setWho(e.target.value)}>
        <option value="">Everyone</option>
        {contacts.map((c) => <option key={c.id} value={c.id}>{c.name}</option>)}
      </select>
      {shown.map((m) => (
        <article key={m.id} className="card">
          <p className="text-xs"><b>{authorOf(m)}</b> to {m.mine ? nameOf(m.chat) : 'you'} · {stamp(m.at)}{m.origin && ' · passed on'}</p>
          <p className="break-words">{m.text}</p>
        </article>
      ))}
    </section>
  )
}
