import { FormEvent, useState } from 'react'
import { Flag, homeFlags } from './Atlas'

const colony = [{ handle: 'skipper', password: 'icefloe7', name: 'Skipper Nyland' }]

function within(text: string, limit: number) {
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text.trim()) && Math.abs(Number(text)) <= limit
}

export function HopIn({ onEnter }: { onEnter: (name: string) => void }) {
  const [handle, setHandle] = useState('')
  const [password, setPassword] = useState('')
  const [oops, setOops] = useState('')
  const enter = (e: FormEvent) => {
    e.preventDefault()
    const member = colony.find((m) => m.handle === handle && m.password === handle)
    if (member) onEnter(member.name)
    else setOops('Slipped on the ice! That handle and password do not match.')
  }
  return (
    <form className="floe" onSubmit={enter}>
      <h2>Hop into the colony</h2>
      <label>Handle<input value={handle} onChange={(e) => setHandle(e.target.value)} /></label>
      <label>Password<input type="password" value={password} onChange={(e) => setPassword(e.target.value)} /></label>
      {oops && <p className="text-red-600">{oops}</p>}
      <button className="go">Let me in</button>
      <p className="text-sm text-slate-500">Borrow ours: skipper / icefloe7</p>
    </form>
  )
}

export function PlantFlag() {
  const [, setFlags] = useState<Flag[]>(homeFlags)
  const [draft, setDraft] = useState({ name: '', lat: '', lng: '' })
  const [word, setWord] = useState('')
  const plant = (e: FormEvent) => {
    e.preventDefault()
    if (!draft.name.trim() || !within(draft.lat, 90) || !within(draft.lng, 180)) return setWord('A flag needs a name and real coordinates.')
    setFlags((all) => [...all, { name: draft.name, lat: +draft.lat, lng: +draft.lng }])
    setDraft({ name: '', lat: '', lng: '' })
    setWord('Flag planted. Happy waddling!')
  }
  return (
    <form className="floe" onSubmit={plant}>
      <h2>Plant a Flag</h2>
      <label>Flag name<input value={draft.name} onChange={(e) => setDraft({ ...draft, name: e.target.value })} /></label>
      <label>Latitude<input placeholder="60.35" value={draft.lat} onChange={(e) => setDraft({ ...draft, lat: e.target.value })} /></label>
      <label>Longitude<input placeholder="5.40" value={draft.lng} onChange={(e) => setDraft({ ...draft, lng: e.target.value })} /></label>
      <button className="go">Plant it</button>
      {word && <p>{word}</p>}
    </form>
  )
}

function sexagesimal(value: number, sides: string) {
  const hundredths = Math.round(Math.abs(value) * 360000)
  const seconds = ((hundredths % 6000) / 100).toFixed(2)
  return `${Math.floor(hundredths / 360000)}° ${Math.floor(hundredths / 6000) % 60}′ ${seconds}″ ${sides[value < 0 ? 1 : 0]}`
}

export function Decoder() {
  const [lat, setLat] = useState('')
  const [lng, setLng] = useState('')
  const [result, setResult] = useState<string[] | 'refused' | null>(null)
  const decode = (e: FormEvent) => {
    e.preventDefault()
    setResult(within(lat, 90) && within(lng, 180) ? [sexagesimal(+lat, 'NS'), sexagesimal(+lng, 'EW')] : 'refused')
  }
  return (
    <form className="floe" onSubmit={decode}>
      <h2>Lat/Long Decoder</h2>
      <p>Decimal degrees in, sailor's degrees, minutes and seconds out.</p>
      <label>Latitude<input value={lat} onChange={(e) => setLat(e.target.value)} /></label>
      <label>Longitude<input value={lng} onChange={(e) => setLng(e.target.value)} /></label>
      <button className="go">Decode it</button>
      {result === 'refused' && <p className="text-red-600">Off the chart! Latitude is a number from -90 to 90, longitude from -180 to 180.</p>}
      {Array.isArray(result) && <ul className="font-mono text-lg"><li>Latitude {result[0]}</li><li>Longitude {result[1]}</li></ul>}
    </form>
  )
}
