import { useEffect, useRef, useState } from "react"
import { Mic, Pause, Play, Square } from "lucide-react"
import { hum, openMic, stamp, toWav } from "../audio"
import { Button, Drawer, Input } from "./ui"

const CAPTIONS = { idle: "Ready when you are", live: "Recording, we're all ears", paused: "Paused, take a breath", stopped: "Stopped. That's a wrap" }

export default function Booth({ onKeep }) {
  const [phase, setPhase] = useState("idle")
  const [chunks, setChunks] = useState([])
  const [sheet, setSheet] = useState(false)
  const [title, setTitle] = useState("")
  const [problem, setProblem] = useState("")
  const [demo, setDemo] = useState(false)
  const mic = useRef(null)
  const rolling = phase === "live" || phase === "paused"

  useEffect(() => {
    if (!rolling) return
    let over = false
    openMic().then((m) => { if (over) m.close(); else { mic.current = m; setDemo(false) } }).catch(() => setDemo(true))
    return () => { over = true; mic.current?.close(); mic.current = null }
  }, [rolling])

  useEffect(() => {
    if (phase !== "live") return
    const id = setInterval(() => {
      const heard = mic.current?.read()
      setChunks((c) => [...c, heard ?? hum(c.length)])
    }, 100)
    return () => clearInterval(id)
  }, [phase])

  const reset = () => { setPhase("idle"); setChunks([]); setSheet(false); setTitle(""); setProblem("") }
  const keep = (e) => {
    e.preventDefault()
    try {
      onKeep({ id: crypto.getRandomValues(new Uint32Array(1))[0], title: title.trim() || "Untitled moment", ticks: chunks.length, day: new Date().toISOString().slice(0, 10), src: toWav(chunks) })
      reset()
    } catch {
      setProblem("Your shelf has no room for a take this long.")
    }
  }

  return (
    <div className="rounded-3xl bg-card p-8 text-center shadow-lg">
      <p className="text-primary">{CAPTIONS[phase]}</p>
      <time className="my-4 block font-serif text-7xl tabular-nums">{stamp(chunks.length)}</time>
      <svg viewBox="0 0 480 120" className="mb-6 w-full rounded-2xl bg-background fill-primary">
        <path d="M0 60H480" stroke="#a0522d55" />
        {chunks.slice(-60).map((c, i) => {
          const h = Math.max(4, Math.min(116, (Math.max(...c) - 128) * 1.4))
          return <rect key={i} x={i * 8} y={60 - h / 2} width="5" height={h} rx="2" />
        })}
      </svg>
      <div className="flex flex-wrap justify-center gap-3">
        {phase === "idle" && <Button onClick={() => setPhase("live")}><Mic size={16} />Start talking</Button>}
        {phase === "live" && <Button variant="outline" onClick={() => setPhase("paused")}><Pause size={16} />Pause for thought</Button>}
        {phase === "paused" && <Button variant="outline" onClick={() => setPhase("live")}><Play size={16} />Carry on</Button>}
        {rolling && <Button onClick={() => { setPhase("stopped"); setSheet(true) }}><Square size={16} />Stop and wrap</Button>}
        {phase === "stopped" && <><Button onClick={() => setSheet(true)}>Name this take</Button><Button variant="outline" onClick={reset}>Discard</Button></>}
      </div>
      {demo && <p className="mt-4 text-xs">No microphone in reach, so we're recording a practice tone.</p>}
      <Drawer open={sheet} onOpenChange={setSheet} title="Worth keeping?" description={`Your take runs ${stamp(chunks.length)}.`}>
        <form onSubmit={keep} className="space-y-4">
          <label>Give it a name<Input value={title} placeholder="Untitled moment" onChange={(e) => setTitle(e.target.value)} /></label>
          {problem && <p className="text-red-700">{problem}</p>}
          <Button>Save to my shelf</Button> <Button type="button" variant="outline" onClick={() => setSheet(false)}>Not yet</Button>
        </form>
      </Drawer>
    </div>
  )
}
