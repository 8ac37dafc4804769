import { FormEvent, useState } from "react"

export function SearchConfiguration() {
  const [rules, setRules] = useState([
    { keyword: "pension", result: "Pension planning guide" },
    { keyword: "gold", result: "Gold savings explained" },
  ])
  const [keyword, setKeyword] = useState("")
  const [result, setResult] = useState("")
  const [editing, setEditing] = useState(-1)
  const clear = () => { setKeyword(""); setResult(""); setEditing(-1) }
  const save = (ev: FormEvent) => {
    ev.preventDefault()
    if (!keyword.trim() || !result.trim()) return alert("Keyword and top search result are required.")
    setRules(editing < 0 ? [...rules, { keyword, result }] : rules.map((r, i) => (i === editing ? { keyword, result } : r)))
    clear()
  }
  return (
    <section id="search">
      <h2>Search Configuration</h2>
      <form onSubmit={save}>
        <input placeholder="Keyword" value={keyword} onChange={(ev) => setKeyword(ev.target.value)} />
        <input placeholder="Top search result" value={result} onChange={(ev) => setResult(ev.target.value)} />
        <button>{editing < 0 ? "Add" : "Save"} search configuration</button>
      </form>
      <table>
        <thead><tr><th>Keyword</th><th>Top search result</th><th>Actions</th></tr></thead>
        <tbody>
          {rules.map((r, i) => (
            <tr key={i}>
              <td>{r.keyword}</td><td>{r.result}</td>
              <td>
                <button onClick={() => { setEditing(i); setKeyword(r.keyword); setResult(r.result) }}>Edit</button>
                <button onClick={() => { if (confirm("Delete this search configuration?")) { setRules(rules.filter((x) => x !== r)); clear() } }}>Delete</button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

export function DiscoveryConfiguration() {
  const [pages, setPages] = useState([
    { page: "Featured", headline: "Retire with confidence", layout: "Carousel" },
    { page: "Wellbeing", headline: "Stay active this spring", layout: "Grid" },
  ])
  const [form, setForm] = useState(pages[0])
  const save = (ev: FormEvent) => {
    ev.preventDefault()
    if (!form.headline.trim()) return alert("Headline is required.")
    setPages(pages.map((p) => (p.page === form.page ? form : p)))
  }
  return (
    <section id="discovery">
      <h2>Discovery Configuration</h2>
      <form onSubmit={save}>
        <select value={form.page} onChange={(ev) => setForm(pages[ev.target.selectedIndex])}>{pages.map((p) => <option key={p.page}>{p.page}</option>)}</select>
        <input placeholder="Headline" value={form.headline} onChange={(ev) => setForm({ ...form, headline: ev.target.value })} />
        <select value={form.layout} onChange={(ev) => setForm({ ...form, layout: ev.target.value })}><option>Carousel</option><option>Grid</option><option>List</option></select>
        <button>Save discovery page</button>
      </form>
      <table>
        <thead><tr><th>Discovery page</th><th>Headline</th><th>Layout</th></tr></thead>
        <tbody>{pages.map((p) => <tr key={p.page}><td>{p.page}</td><td>{p.headline}</td><td>{p.layout}</td></tr>)}</tbody>
      </table>
    </section>
  )
}

export function RecommendationConfiguration() {
  const [slots, setSlots] = useState<Record<string, string>>({ "Home banner": "Spring savings seminar", "Feed top": "Fraud awareness week", "Island sidebar": "Meet the gardeners" })
  const [position, setPosition] = useState("Home banner")
  const [content, setContent] = useState("")
  const save = (ev: FormEvent) => {
    ev.preventDefault()
    if (!content.trim()) return alert("Recommended content is required.")
    setSlots({ ...slots, [position]: content })
    setContent("")
  }
  return (
    <section id="recommendation">
      <h2>Recommendation Configuration</h2>
      <form onSubmit={save}>
        <select value={position} onChange={(ev) => setPosition(ev.target.value)}>{Object.keys(slots).map((s) => <option key={s}>{s}</option>)}</select>
        <input placeholder="Recommended content" value={content} onChange={(ev) => setContent(ev.target.value)} />
        <button>Save recommendation position</button>
      </form>
      <table>
        <thead><tr><th>Recommendation position</th><th>Content</th></tr></thead>
        <tbody>{Object.entries(slots).map(([s, c]) => <tr key={s}><td>{s}</td><td>{c}</td></tr>)}</tbody>
      </table>
    </section>
  )
}
