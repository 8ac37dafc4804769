import { useState } from "react"
import { createRoot } from "react-dom/client"
import { enrol, Student } from "./content"
import { Bank, Exam, Me, Search, Videos } from "./tabs"
import "./app.css"

function App() {
  const [students, setStudents] = useState<Student[]>([enrol("intern", "pulse72")])
  const [who, setWho] = useState("")
  const [tab, setTab] = useState("Login")
  const [info, setInfo] = useState("")
  const me = students.find(s => s.name === who)
  const update = (patch: Partial<Student>) => setStudents(all => all.map(s => (s.name === who ? { ...s, ...patch } : s)))
  const go = (t: string) => { setTab(t); setInfo("") }

  function authenticate(e: React.FormEvent<HTMLFormElement>) {
    e.preventDefault()
    const data = new FormData(e.currentTarget)
    const name = String(data.get("user")).trim()
    const password = String(data.get("password"))
    const known = students.find(s => s.name === name)
    if (tab === "Login") {
      if (known?.password !== password) return setInfo("Wrong user or password.")
      setWho(name)
      return go("Bank")
    }
    if (name.length < 3) return setInfo("User: 3+ characters.")
    if (password.trim().length < 6) return setInfo("Password: 6+ characters.")
    if (known) return setInfo("User taken.")
    setStudents([...students, enrol(name, password)])
    setTab("Login")
    setInfo("Registered. Log in now.")
  }

  return (
    <div className="mx-auto max-w-4xl p-4">
      <header className="mb-3 flex items-center gap-4">
        <h1 className="flex-1 text-2xl font-bold text-[olive]">MedPrep</h1>
        {me && <><span>{me.name} · XP {me.xp}</span><button className="underline" onClick={() => { setWho(""); go("Login") }}>Logout</button></>}
      </header>
      <nav className="mb-3 flex border-b-2 border-[olive]">
        {(me ? ["Search", "Bank", "Mock exam", "Videos", "Me"] : ["Login", "Register"]).map(t => (
          <button key={t} className={"px-4 py-2 " + (t === tab ? "bg-[olive] text-white" : "")} onClick={() => go(t)}>{t}</button>
        ))}
      </nav>
      {!me ? (
        <section>
          <form key={tab} onSubmit={authenticate}>
            <label>User<input name="user" /></label>
            <label>Password<input name="password" type="password" /></label>
            <button>{tab === "Login" ? "Log in" : "Create"}</button>
          </form>
          <p className="font-bold">{info}</p>
          {tab === "Login" && <p className="text-sm">Demo: intern / pulse72</p>}
        </section>
      ) : (
        <>
          {tab === "Search" && <Search />}
          {tab === "Bank" && <Bank me={me} update={update} />}
          {tab === "Mock exam" && <Exam me={me} update={update} />}
          {tab === "Videos" && <Videos me={me} update={update} />}
          {tab === "Me" && <Me me={me} />}
        </>
      )}
    </div>
  )
}

createRoot(document.getElementById("root")!).render(<App />)
