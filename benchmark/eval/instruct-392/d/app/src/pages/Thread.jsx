import { useRef, useState } from 'react'
import { Link, Navigate, useParams } from 'react-router-dom'
import { ArrowLeft, Forward, Reply, Send } from 'lucide-react'
import { authorOf, contacts, nameOf, stamp } from '../data'

export default function Thread({ texts, send }) {
  const { id } = useParams()
  const box = useRef()
  const [draft, setDraft] = useState('')
  const [quoted, setQuoted] = useState(null)
  const [passing, setPassing] = useState(null)
  const [target, setTarget] = useState('')
  if (!nameOf(id)) return <Navigate to="/inbox" replace />

  function answer(e) {
    e.preventDefault()
    if (!draft.trim()) return alert('Write something before sending.')
    send(id, draft.trim(), { quote: quoted?.text })
    setDraft('')
    setQuoted(null)
  }
  function passOn(e, m) {
    e.preventDefault()
    if (!target) return alert('Pick who should get this text.')
    send(target, m.text, { origin: authorOf(m) })
    setPassing(null)
    alert(`Passed on to ${nameOf(target)}.`)
  }

  return (
    <section className="space-y-3">
      <div className="flex items-center gap-3">
        <Link to="/inbox" className="btn"><ArrowLeft size={14} />Back</Link>
        <h2 className="text-xl font-bold">{nameOf(id)}</h2>
      </div>
      {texts.filter((m) => m.chat === id).map((m) => (
        <article key={m.id} className={`card w-4/5 ${m.mine ? 'ml-auto bg-yellow-300' : ''}`}>
          <p className="text-xs"><b>{authorOf(m)}</b> · {stamp(m.at)}{m.origin && ` · passed on from ${m.origin}`}</p>
          {m.quote && <blockquote className="mt-1 border-l-2 border-bark pl-2 text-sm italic">{m.quote}</blockquote>}
          <p className="my-2 break-words">{m.text}</p>
          {passing === m.id ? (
            <form className="flex gap-2" onSubmit={(e) => passOn(e, m)}>
              <select className="field" value={target} onChange={(e) => setTarget(e.target.value)}>
                <option value="">Who should get it?</option>
                {contacts.filter((c) => c.id !== id).map((c) => <option key={c.id} value={c.id}>{c.name}</option>)}
              </select>
              <button className="btn">Pass it on</button>
              <button type="button" className="btn" onClick={() => setPassing(null)}>Cancel</button>
            </form>
          ) : (
            <div className="flex gap-2">
              <button className="btn" onClick={() => { setQuoted(m); box.current.focus() }}><Reply size={14} />Answer</button>
              <button className="btn" onClick={() => { setPassing(m.id); setTarget('') }}><Forward size={14} />Pass on</button>
            </div>
          )}
        </article>
      ))}
      <form onSubmit={answer} className="card">
        {quoted && (
          <p className="mb-2 text-sm">Answering “{quoted.text}” <button type="button" className="underline" onClick={() => setQuoted(null)}>Remove quote</button></p>
        )}
        <div className="flex gap-2">
          <input ref={box} className="field" placeholder="Write your answer…" value={draft} onChange={(e) => setDraft(e.target.value)} />
          <button className="btn"><Send size={14} />Send</button>
        </div>
      </form>
    </section>
  )
}
