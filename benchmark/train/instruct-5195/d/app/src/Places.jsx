import { useState } from 'react'

const NORTH = 47.6, WEST = 8.2, SCALE = 4000
const toXY = p => `translate(${Math.round((p.lng - WEST) * SCALE)} ${Math.round((NORTH - p.lat) * SCALE)})`
const describe = p => `${p.lat.toFixed(4)}° N, ${p.lng.toFixed(4)}° E`
const districts = [
  { name: 'Old Mill', x: 0, y: 0, fill: '#e9efdc' },
  { name: 'Northgate', x: 400, y: 0, fill: '#f3eedf' },
  { name: 'Fern Park', x: 0, y: 250, fill: '#d3e8cb' },
  { name: 'Quayside', x: 400, y: 250, fill: '#e8e6ee' },
]

export default function Places() {
  const [pins, setPins] = useState(() => JSON.parse(localStorage.pinpocketPins || '[]'))
  const [spot, setSpot] = useState(null)
  const [label, setLabel] = useState(null)

  function keep(next) {
    localStorage.pinpocketPins = JSON.stringify(next)
    setPins(next)
  }

  function choose(e) {
    const box = e.currentTarget.getBoundingClientRect()
    const x = (e.clientX - box.left) / box.width * 800
    const y = (e.clientY - box.top) / box.height * 500
    setSpot({ lat: NORTH - y / SCALE, lng: WEST + x / SCALE, area: districts[(x >= 400 ? 1 : 0) + (y >= 250 ? 2 : 0)].name })
  }

  function drop(e) {
    e.preventDefault()
    keep([...pins, { ...spot, label: label.trim() || `Pin in ${spot.area}` }])
    setLabel(null)
  }

  if (label !== null) return (
    <form className="sheet" onSubmit={drop}>
      <h2>New pin</h2>
      <p>{spot.area}, {describe(spot)}</p>
      <label>What to call it (optional) <input name="label" value={label} onChange={e => setLabel(e.target.value)} /></label>
      <button>Keep pin</button> <button type="button" onClick={() => setLabel(null)}>Go back</button>
    </form>
  )

  return (
    <div className="split">
      <aside>
        <h2>My pins ({pins.length})</h2>
        {pins.length === 0 && <p>None yet.</p>}
        <ul>
          {pins.map((pin, i) => (
            <li key={i}>
              <b>{pin.label}</b><br />{describe(pin)}<br />
              <button onClick={() => setSpot(pin)}>Show</button> <button onClick={() => keep(pins.filter(p => p !== pin))}>Remove</button>
            </li>
          ))}
        </ul>
      </aside>
      <section>
        <p className="spot">{spot ? `Picked spot: ${spot.area}, ${describe(spot)}` : 'Tap the map to pick a spot.'}</p>
        <svg className="map" viewBox="0 0 800 500" onClick={choose}>
          {districts.map(d => <rect key={d.name} x={d.x} y={d.y} width="400" height="250" fill={d.fill} />)}
          <path d="M0 250H800M400 0V500M0 90H800M130 0V500M680 0V500" stroke="#fff" strokeWidth="8" />
          <path d="M0 440C250 480 300 200 520 300S720 460 800 430" fill="none" stroke="#9cc8ec" strokeWidth="20" />
          {districts.map(d => <text key={d.name} x={d.x + 170} y={d.y + 50} fill="#555">{d.name}</text>)}
          {pins.map((pin, i) => (
            <g key={i} className="pin" transform={toXY(pin)}>
              <path d="M0 0L-9-18A10 10 0 1 1 9-18Z" fill="royalblue" />
              <text x="13" y="-16">{pin.label}</text>
            </g>
          ))}
          {spot && <circle transform={toXY(spot)} r="8" fill="none" stroke="crimson" strokeWidth="2" />}
        </svg>
        <button disabled={!spot} onClick={() => setLabel('')}>Drop a pin here</button>
      </section>
    </div>
  )
}
