import { useState } from 'react'

function dms(value, plus, minus) {
  const t = Math.round(Math.abs(value) * 360000)
  return `${Math.floor(t / 360000)}° ${Math.floor(t % 360000 / 6000)}′ ${(t % 6000 / 100).toFixed(2)}″ ${value < 0 ? minus : plus}`
}
const within = (text, limit) => /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text.trim()) && Math.abs(text) <= limit

export default function Translator() {
  const [lat, setLat] = useState('')
  const [lng, setLng] = useState('')
  const [out, setOut] = useState({})

  function run(e) {
    e.preventDefault()
    if (!within(lat, 90)) setOut({ problem: 'Lat has to be a number from -90 to 90.' })
    else if (!within(lng, 180)) setOut({ problem: 'Long has to be a number from -180 to 180.' })
    else setOut({ answer: `${dms(+lat, 'N', 'S')}, ${dms(+lng, 'E', 'W')}` })
  }

  return (
    <form className="sheet" onSubmit={run} onChange={() => setOut({})}>
      <h2>Coordinate translator</h2>
      <p>Turns decimal degrees into degrees, minutes and seconds.</p>
      <label>Lat (north–south) <input name="lat" value={lat} onChange={e => setLat(e.target.value)} /></label>
      <label>Long (east–west) <input name="lng" value={lng} onChange={e => setLng(e.target.value)} /></label>
      <button>Work it out</button>
      {out.problem && <p className="problem">{out.problem}</p>}
      {out.answer && <p className="answer">{out.answer}</p>}
    </form>
  )
}
