import { useState } from "react"
import { createRoot } from "react-dom/client"
import * as Tabs from "@radix-ui/react-tabs"
import { Library, Mic } from "lucide-react"
import { hum, toWav } from "./audio"
import Booth from "./components/Booth"
import Shelf from "./components/Shelf"
import { Button, Input } from "./components/ui"
import "./globals.css"

const starter = (id, title, ticks, pitch) => ({ id, title, ticks, day: `2026-03-1${id}`, src: toWav(Array.from({ length: ticks }, (_, i) => hum(i, pitch))) })

function Hearthnote() {
  const [name, setName] = useState(localStorage.getItem("hearthnote.name"))
  const [error, setError] = useState("")
  const [tab, setTab] = useState("booth")
  const [takes, setTakes] = useState(() => JSON.parse(localStorage.getItem("hearthnote.takes")) ?? [starter(2, "Tuning note", 200, 440), starter(1, "Evening hum", 150, 200)])

  const shelve = (next) => { localStorage.setItem("hearthnote.takes", JSON.stringify(next)); setTakes(next) }
  const enter = (e) => {
    e.preventDefault()
    const { email, password } = e.target.elements
    if (!email.value.trim() || !password.value) return setError("We need both your email and your password.")
    if (email.value.trim() !== "june@hearthnote.test" || password.value !== "ember42") return setError("That email and password don't ring a bell.")
    localStorage.setItem("hearthnote.name", "June")
    setName("June")
    setError("")
  }

  if (!name) return (
    <form onSubmit={enter} className="mx-auto mt-24 grid max-w-sm gap-4 rounded-3xl bg-card p-8 shadow-xl">
      <h1 className="font-serif text-4xl text-primary">Hearthnote</h1>
      <p>Every voice deserves a warm place. Log in to record yours.</p>
      <label>Email<Input name="email" /></label>
      <label>Password<Input name="password" type="password" /></label>
      {error && <p className="text-sm text-red-700">{error}</p>}
      <Button>Come on in</Button>
      <p className="text-xs">Guest key: june@hearthnote.test / ember42</p>
    </form>
  )

  const trigger = "flex flex-1 flex-col items-center gap-1 py-3 text-sm data-[state=active]:bg-black/20"
  return (
    <Tabs.Root value={tab} onValueChange={setTab} className="mx-auto max-w-2xl px-4 pb-28">
      <header className="flex items-center gap-3 py-6">
        <h1 className="mr-auto font-serif text-3xl text-primary">Hearthnote</h1>
        Hello, {name}
        <Button variant="outline" onClick={() => { localStorage.removeItem("hearthnote.name"); setName(null) }}>Log out</Button>
      </header>
      <Tabs.Content value="booth" forceMount className="data-[state=inactive]:hidden">
        <Booth onKeep={(take) => { shelve([take, ...takes]); setTab("shelf") }} />
      </Tabs.Content>
      <Tabs.Content value="shelf"><Shelf takes={takes} onRemove={(take) => shelve(takes.filter((t) => t !== take))} /></Tabs.Content>
      <Tabs.List className="fixed inset-x-0 bottom-0 mx-auto flex max-w-2xl overflow-hidden rounded-t-3xl bg-primary text-white">
        <Tabs.Trigger value="booth" className={trigger}><Mic size={20} />The Booth</Tabs.Trigger>
        <Tabs.Trigger value="shelf" className={trigger}><Library size={20} />My Shelf</Tabs.Trigger>
      </Tabs.List>
    </Tabs.Root>
  )
}

createRoot(document.getElementById("root")).render(<Hearthnote />)
