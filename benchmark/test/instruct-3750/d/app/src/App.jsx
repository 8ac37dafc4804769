import { useState } from 'react'

const HANDSETS = [
  { model: 'iPhone 13', maker: 'Apple', value: 240 },
  { model: 'iPhone 15', maker: 'Apple', value: 460 },
  { model: 'Galaxy S23', maker: 'Samsung', value: 310 },
  { model: 'Pixel 8', maker: 'Google', value: 275 },
]

function Offer({ handset }) {
  return (
    <table>
      <thead><tr><th>Handset</th><th>Maker</th><th>Trade-in value</th></tr></thead>
      <tbody><tr><td>{handset.model}</td><td>{handset.maker}</td><td>${handset.value}</td></tr></tbody>
    </table>
  )
}

function Lookup() {
  const [text, setText] = useState('')
  const [handset, setHandset] = useState(null)
  const [problem, setProblem] = useState('')

  function onSubmit(event) {
    event.preventDefault()
    const wanted = text.trim().toLowerCase()
    const match = HANDSETS.find((h) => h.model.toLowerCase() === wanted || `${h.maker} ${h.model}`.toLowerCase() === wanted)
    setHandset(wanted ? match || { ...HANDSETS[0], model: text.trim() } : null)
    setProblem(wanted ? '' : 'Please type a handset name.')
  }

  return (
    <form onSubmit={onSubmit}>
      <input placeholder="Handset name" value={text} onChange={(event) => setText(event.target.value)} />
      <button>Get my quote</button>
      <p>We buy: {HANDSETS.map((h) => h.model).join(', ')}</p>
      {problem && <p className="problem">{problem}</p>}
      {handset && <Offer handset={handset} />}
    </form>
  )
}

function Scanner() {
  const [sticker, setSticker] = useState(0)
  const [reading, setReading] = useState(false)
  const [handset, setHandset] = useState(null)

  function read() {
    setReading(true)
    setHandset(null)
    setTimeout(() => {
      setHandset(HANDSETS[sticker])
      setReading(false)
    }, 700)
  }

  return (
    <>
      <div className="finder">{reading ? 'Reading…' : 'Demo camera'}</div>
      <select value={sticker} onChange={(event) => setSticker(Number(event.target.value))}>
        {HANDSETS.map((h, i) => <option key={h.model} value={i}>Sample QR sticker {i + 1}</option>)}
      </select>
      <button onClick={read} disabled={reading}>Read the code</button>
      {handset && <Offer handset={handset} />}
    </>
  )
}

function Channel() {
  const [subscribed, setSubscribed] = useState(localStorage.getItem('secondRingSubscribed') === 'yes')

  function toggle() {
    localStorage.setItem('secondRingSubscribed', subscribed ? 'no' : 'yes')
    setSubscribed(!subscribed)
  }

  return (
    <>
      <p>Second Ring Daily: selling tips and drop-off news.</p>
      <p className="state">{subscribed ? 'You are subscribed.' : 'Subscribe to read our posts.'}</p>
      <button onClick={toggle}>{subscribed ? 'Unsubscribe' : 'Subscribe'}</button>
      {subscribed && <p><button>Read the latest posts</button></p>}
    </>
  )
}

const FEATURES = [
  { title: 'What is my handset worth?', hint: 'Type its name for a trade-in quote', Body: Lookup },
  { title: 'Read a QR sticker', hint: 'Let the code tell us which handset it is', Body: Scanner },
  { title: 'Our official channel', hint: 'Subscribe for tips and news', Body: Channel },
]

export default function App() {
  const [feature, setFeature] = useState(null)
  return (
    <div className="page">
      <h1>Second Ring</h1>
      <p>Find out what your old mobile is worth before it goes in a drawer.</p>
      {FEATURES.map((f) => (
        <button key={f.title} className="feature" onClick={() => setFeature(f)}><b>{f.title}</b>{f.hint}</button>
      ))}
      {feature && (
        <div className="backdrop">
          <div className="dialog">
            <header><h2>{feature.title}</h2><button onClick={() => setFeature(null)}>Close</button></header>
            <feature.Body />
          </div>
        </div>
      )}
    </div>
  )
}
