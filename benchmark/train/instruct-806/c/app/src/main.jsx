import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { HashRouter, NavLink, Route, Routes } from 'react-router-dom'
import { EFFECTS, useForge } from './store'
import { AudioMonitor, VideoMonitor } from './Monitors'
import './forge.css'

function Intake() {
  const { clips, ingest } = useForge()
  return (
    <>
      <label className="strip" style={{ display: 'block' }}>
        Feed the forge an audio or video file{' '}
        <input type="file" onChange={(e) => { [...e.target.files].forEach(ingest); e.target.value = '' }} />
      </label>
      <ul>{clips.map((c) => <li key={c.id}><b>{c.name}</b><span>{c.kind} · {c.ready ? 'Ready to forge' : 'Warming up…'}</span></li>)}</ul>
    </>
  )
}

function ClipPicker() {
  const { clips, current, choose } = useForge()
  return (
    <label>Workpiece
      <select value={current} onChange={(e) => choose(e.target.value)}>
        {clips.filter((c) => c.ready).map((c) => <option key={c.id} value={c.id}>{c.name}</option>)}
      </select>
    </label>
  )
}

function Anvil() {
  const { clips, current, applied, apply } = useForge()
  const clip = clips.find((c) => c.id === current)
  const effect = EFFECTS[clip.kind].find((fx) => fx.name === applied[current])
  return (
    <>
      <p><ClipPicker /></p>
      <ul>
        {EFFECTS[clip.kind].map((fx) => (
          <li key={fx.name}>
            <span><b>{fx.name}</b> – {fx.note}</span>
            {fx === effect
              ? <button onClick={() => apply(current, null)}>Strip it off</button>
              : <button onClick={() => apply(current, fx.name)}>Hammer it on</button>}
          </li>
        ))}
      </ul>
      <p className="applied">Applied effect: {effect?.name ?? 'none'}</p>
      {clip.kind === 'audio' ? <AudioMonitor key={current} clip={clip} effect={effect} /> : <VideoMonitor effect={effect} />}
    </>
  )
}

function Shipping() {
  const { current, applied } = useForge()
  const [message, setMessage] = useState('')
  return (
    <form className="strip" onSubmit={(e) => { e.preventDefault(); setMessage('Cast complete! Your file is on its way.') }}>
      <ClipPicker />
      <p>Effect: {applied[current] ?? 'none'}</p>
      <button>Cast the final file</button>
      <p>{message}</p>
    </form>
  )
}

function Toolshed() {
  const { addons, toggleAddon } = useForge()
  const shelf = [['Cathedral', 'audio reverb plug-in'], ['Podcast Polish', 'audio scenario preset'], ['Neon Pop', 'video colour plug-in']]
  return (
    <>
      <p>Bolt on extensions to get more effects at the Anvil.</p>
      <ul>
        {shelf.map(([name, about]) => (
          <li key={name}>
            <span><b>{name}</b> – {about}</span>
            <button onClick={() => toggleAddon(name)}>{addons.includes(name) ? 'Unbolt' : 'Bolt on'}</button>
          </li>
        ))}
      </ul>
    </>
  )
}

createRoot(document.getElementById('root')).render(
  <HashRouter>
    <h1>FluxForge</h1>
    <p>Post-processing and special effects for sound and picture.</p>
    <nav>
      <NavLink to="/" end>Raw Stock</NavLink>
      <NavLink to="/anvil">The Anvil</NavLink>
      <NavLink to="/cast">Final Cast</NavLink>
      <NavLink to="/shed">Toolshed</NavLink>
    </nav>
    <Routes>
      <Route path="/" element={<Intake />} />
      <Route path="/anvil" element={<Anvil />} />
      <Route path="/cast" element={<Shipping />} />
      <Route path="/shed" element={<Toolshed />} />
    </Routes>
  </HashRouter>
)
