import { useEffect, useRef, useState } from "react"
import { Button } from "./ui/button"

const LENGTH = 60

function VideoPlayer({ video }) {
  const [seconds, setSeconds] = useState(0)
  const [playing, setPlaying] = useState(false)
  const timer = useRef()
  useEffect(() => () => clearInterval(timer.current), [])

  const play = () => {
    clearInterval(timer.current)
    setPlaying(true)
    timer.current = setInterval(() => setSeconds((s) => (s + 1) % LENGTH), 1000)
  }
  const pause = () => {
    clearInterval(timer)
    setPlaying(false)
  }

  return (
    <figure className="w-96 max-w-full">
      <figcaption className="font-semibold">Related video: {video.title}</figcaption>
      <svg viewBox="0 0 320 160" className="bg-slate-900">
        <circle cx={30 + seconds * 4.4} cy={70 + Math.sin(seconds) * 14} r="22" fill="#008b8b" />
        <text x="160" y="140" fill="white" textAnchor="middle">{video.scenes[Math.floor(seconds / 20)]}</text>
      </svg>
      <div className="mt-2 flex items-center gap-2">
        {playing ? <Button onClick={pause}>Pause</Button> : <Button onClick={play}>Play video</Button>}
        <progress className="flex-1" value={seconds} max={LENGTH} />
        <time>0:{String(seconds).padStart(2, "0")} / 1:00</time>
      </div>
    </figure>
  )
}

export default function Details({ item, open }) {
  const [info] = useState(item)
  if (!open) return null

  return (
    <section className="mt-4 flex flex-wrap gap-6 border border-darkcyan p-4">
      <div className="flex-1">
        <h2 className="font-bold text-darkcyan">Detailed information</h2>
        <table className="facts my-2 text-left">
          <tbody>
            <tr><th className="pr-4">Name</th><td>{info.name}</td></tr>
            <tr><th className="pr-4">Period</th><td>{info.period}</td></tr>
            <tr><th className="pr-4">Origin</th><td>{info.origin}</td></tr>
            <tr><th className="pr-4">Material</th><td>{info.material}</td></tr>
          </tbody>
        </table>
        <h2 className="font-bold text-darkcyan">Text description</h2>
        <p>{item.description}</p>
      </div>
      <VideoPlayer key={item.id} video={item.video} />
    </section>
  )
}
