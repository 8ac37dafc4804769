import { useEffect, useState } from "react"
import { Lock, Play, Star, StickyNote } from "lucide-react"
import { Course, courses, Question, questions, Student } from "./content"

type Props = { me: Student; update: (patch: Partial<Student>) => void }
const stemOf = (id: number) => questions.find(q => q.id === id)!.stem

const Rows = ({ id, rows }: { id: string; rows: string[][] }) =>
  rows.length ? <table id={id}><tbody>{rows.map((r, i) => <tr key={i}>{r.map((c, j) => <td key={j}>{c}</td>)}</tr>)}</tbody></table> : <p>None.</p>

export function Search() {
  const [text, setText] = useState("")
  const [photo, setPhoto] = useState<{ url: string; match: Question } | null>(null)
  const all = [...questions.map(q => [q.subject, q.stem, "Answer: " + q.key]), ...courses.map(c => ["Course", c.title, c.kind])]
  const words = text.toLowerCase().split(/\s+/)
  const hits = all.filter(r => words.every(w => r.join(" ").toLowerCase().includes(w)))
  const scan = (file?: File) => setPhoto(file ? { url: URL.createObjectURL(file), match: questions[file.size % questions.length] } : null)
  return (
    <>
      <section>
        <label>Text<input type="search" value={text} onChange={e => setText(e.target.value)} /></label>
        {hits.length ? <Rows id="hits" rows={hits} /> : <p>No results.</p>}
      </section>
      <section>
        <label>Photo <input type="file" accept="image/*" onChange={e => scan(e.target.files?.[0])} /></label>
        {photo && <><img src={photo.url} alt="Upload" className="h-20" /><Rows id="scan" rows={[["Best match", photo.match.stem, "Answer: " + photo.match.key]]} /></>}
      </section>
    </>
  )
}

export function Bank({ me, update }: Props) {
  const [set, setSet] = useState("All")
  const [given, setGiven] = useState<Record<number, string>>({})
  const [noting, setNoting] = useState(0)
  const [note, setNote] = useState("")
  const shown = questions.filter(q => set === "All" || q.subject === set || (set === "Wrong" && me.wrong.includes(q.id)))

  const answer = (q: Question, option: string) => {
    setGiven({ ...given, [q.id]: option })
    update(option === q.key ? { xp: me.xp + 10 } : { xp: me.xp + 2, wrong: [...new Set([...me.wrong, q.id])] })
  }
  const star = (id: number) => update({ starred: me.starred.includes(id) ? me.starred.filter(s => s !== id) : [...me.starred, id] })
  const saveNote = (e: React.FormEvent) => {
    e.preventDefault()
    if (!note.trim()) return
    update({ notes: [...me.notes, { id: noting, text: note }] })
    setNoting(0)
  }

  return (
    <section>
      <label>Set<select value={set} onChange={e => setSet(e.target.value)}>{["All", "Anatomy", "Physiology", "Pharmacology", "Wrong"].map(s => <option key={s}>{s}</option>)}</select></label>
      {!shown.length && <p>None.</p>}
      <table>
        <thead><tr><th>Question</th><th>Answer</th><th>Result</th><th /></tr></thead>
        <tbody>
          {shown.map(q => (
            <tr key={q.id}>
              <td>
                {q.stem}
                {me.notes.filter(n => n.id === q.id).map((n, i) => <p key={i} className="text-sm italic">Note: {n.text}</p>)}
                {noting === q.id && <form onSubmit={saveNote}><input required placeholder="Note" value={note} onChange={e => setNote(e.target.value)} /><button>Save</button></form>}
              </td>
              <td>{q.options.map(o => <button key={o} disabled={given[q.id] === o} onClick={() => answer(q, o)}>{o}</button>)}</td>
              <td>{given[q.id] && (given[q.id] === q.key ? "Right" : `Wrong. Key: ${q.key}`)}</td>
              <td className="whitespace-nowrap">
                <button title={me.starred.includes(q.id) ? "Uncollect" : "Collect"} onClick={() => star(q.id)}><Star size={16} fill={me.starred.includes(q.id) ? "olive" : "none"} /></button>
                <button title="Note" onClick={() => { setNoting(q.id); setNote("") }}><StickyNote size={16} /></button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

export function Exam({ me, update }: Props) {
  const [picks, setPicks] = useState<Record<number, string>>({})
  const [done, setDone] = useState(false)
  const right = questions.filter(q => picks[q.id] === q.key).length
  const finish = () => {
    const missed = questions.filter(q => picks[q.id] && picks[q.id] !== q.key).map(q => q.id)
    update({ xp: me.xp + right * 10 + missed.length * 2, wrong: [...new Set([...me.wrong, ...missed])] })
    setDone(true)
  }
  return (
    <section>
      <h2>{done ? `Score ${right} of ${questions.length}` : "Simulation"}</h2>
      <table><tbody>
        {questions.map(q => (
          <tr key={q.id}>
            <td>{q.stem}</td>
            <td>{q.options.map(o => <label key={o}><input type="radio" name={"q" + q.id} disabled={done} checked={picks[q.id] === o} onChange={() => setPicks({ ...picks, [q.id]: o })} />{o}</label>)}</td>
            <td>{done && (picks[q.id] === q.key ? "Right" : `Key: ${q.key}`)}</td>
          </tr>
        ))}
      </tbody></table>
      {done ? <button onClick={() => { setPicks({}); setDone(false) }}>Retry</button> : <button onClick={finish}>Finish</button>}
    </section>
  )
}

function Screen({ course }: { course: Course }) {
  const [sec, setSec] = useState(0)
  const [paused, setPaused] = useState(false)
  const ended = course.kind !== "Live" && sec >= 180
  useEffect(() => {
    if (paused || ended) return
    const id = setInterval(() => setSec(s => s + 1), 1000)
    return () => clearInterval(id)
  }, [paused, ended])
  return (
    <section id="screen">
      <h2>{course.title} · {course.kind}</h2>
      <svg viewBox="0 0 400 110" className="w-full bg-black">
        <text x="200" y="35" fill="white" textAnchor="middle">{course.slides[Math.floor(sec / 10) % 3]}</text>
        <path d="M0 80h120l10-25 12 45 10-20h120l10-25 12 45 10-20h96" fill="none" stroke="lime" strokeDasharray="400 120" strokeDashoffset={-sec * 50} />
      </svg>
      <button disabled={ended} onClick={() => setPaused(!paused)}>{paused ? "Resume" : "Pause"}</button>
      <time>{Math.floor(sec / 60)}:{String(sec % 60).padStart(2, "0")}</time> {course.kind === "Live" ? "● On air" : "/ 3:00"}
    </section>
  )
}

export function Videos({ me, update }: Props) {
  const [playing, setPlaying] = useState<Course | null>(null)
  const [buying, setBuying] = useState<Course | null>(null)
  const play = (c: Course) => {
    setPlaying(c)
    update({ xp: me.xp + 5, watched: [{ title: c.title, kind: c.kind, at: new Date().toLocaleString() }, ...me.watched] })
  }
  return (
    <>
      <section>
        <table>
          <thead><tr><th>Course</th><th>Type</th><th>Access</th><th /></tr></thead>
          <tbody>{courses.map(c => {
            const owned = me.owned.includes(c.title)
            return (
              <tr key={c.title}>
                <td>{c.title}</td><td>{c.kind}</td><td>{!c.price ? "Free" : owned ? "Paid" : `Locked, $${c.price}`}</td>
                <td>{owned ? <button title="Play" onClick={() => play(c)}><Play size={16} /></button> : <button title="Unlock" onClick={() => setBuying(c)}><Lock size={16} /></button>}</td>
              </tr>
            )
          })}</tbody>
        </table>
        {buying && (
          <form onSubmit={e => { e.preventDefault(); update({ owned: [...me.owned, buying.title] }); setBuying(null) }}>
            Unlock {buying.title}, ${buying.price}
            <select><option>WeChat Pay</option><option>Alipay</option></select>
            <button>Pay</button><button type="button" onClick={() => setBuying(null)}>Cancel</button>
          </form>
        )}
      </section>
      {playing && <Screen key={me.watched.length} course={playing} />}
    </>
  )
}

export const Me = ({ me }: { me: Student }) => (
  <>
    <section><h2>{me.name} · Level {1 + Math.floor(me.xp / 50)} · XP {me.xp}</h2><p>Right +10, wrong +2, video +5</p></section>
    <section><h2>My courses</h2><Rows id="courses" rows={me.owned.map(t => [t])} /></section>
    <section><h2>My collections</h2><Rows id="stars" rows={me.starred.map(id => [stemOf(id)])} /></section>
    <section><h2>My notes</h2><Rows id="notes" rows={me.notes.map(n => [stemOf(n.id), n.text])} /></section>
    <section><h2>Wrong questions</h2><Rows id="wrong" rows={me.wrong.map(id => [stemOf(id)])} /></section>
    <section><h2>Playback records</h2><Rows id="watched" rows={me.watched.map(w => [w.title, w.kind, w.at])} /></section>
  </>
)
