import { useEffect, useState } from "react"
import { Download, Play, Square, Trash2 } from "lucide-react"
import { stamp } from "../audio"
import { Button } from "./ui"

export default function Shelf({ takes, onRemove }) {
  const [now, setNow] = useState(null)
  const [at, setAt] = useState(0)
  const [toast, setToast] = useState("")

  useEffect(() => {
    if (!now) return
    const audio = new Audio(now.src)
    audio.play().catch(() => {})
    const id = setInterval(() => setAt((t) => t + 1), 100)
    return () => { clearInterval(id); audio.pause() }
  }, [now])

  useEffect(() => { if (now && at >= now.ticks) setNow(null) }, [at, now])

  const download = (take) => {
    const link = document.createElement("a")
    link.href = take.src
    link.download = `${take.title}.wav`
    setToast(`${link.download} is on its way to you.`)
    setTimeout(() => setToast(""), 4000)
  }

  return (
    <div className="overflow-x-auto rounded-3xl bg-card p-6 shadow-lg">
      <h2 className="mb-3 font-serif text-2xl">Your saved recordings</h2>
      <table className="w-full text-left text-sm">
        <thead className="text-primary"><tr><th>Moment</th><th>Kept on</th><th>Length</th><th /></tr></thead>
        <tbody>
          {takes.map((t) => (
            <tr key={t.id} className="border-t border-primary/20">
              <td className="font-medium">{t.title}</td><td>{t.day}</td><td>{stamp(t.ticks)}</td>
              <td className="space-x-2 whitespace-nowrap py-3 text-right">
                {now === t
                  ? <Button onClick={() => setNow(null)}><Square size={14} />Hush</Button>
                  : <Button onClick={() => { setAt(0); setNow(t) }}><Play size={14} />Listen</Button>}
                <Button variant="outline" onClick={() => download(t)}><Download size={14} />Take it home</Button>
                <Button variant="outline" title="Delete" onClick={() => { if (now === t) setNow(null); onRemove(t) }}><Trash2 size={14} /></Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {now && (
        <figure className="mt-4 rounded-2xl bg-background p-4">
          <figcaption>Now playing {now.title} · {stamp(at)} / {stamp(now.ticks)}</figcaption>
          <div className="mt-2 h-2 rounded-full bg-primary" style={{ width: `${Math.min(100, (at / now.ticks) * 100)}%` }} />
        </figure>
      )}
      {toast && <p className="mt-4 text-primary">{toast}</p>}
    </div>
  )
}
