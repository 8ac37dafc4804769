import { useEffect, useState } from "react"
import * as Tabs from "@radix-ui/react-tabs"
import { CalendarPlus, Gift, Info, Pause, Play, Trash2, UserPlus } from "lucide-react"
import { Button, Dialog, Input, Select, Table } from "./components/ui.jsx"
import { activities, goods, slots, venues, videos } from "./data.js"

function LoginForm({ onDone }) {
  const [error, setError] = useState(false)
  function submit(e) {
    e.preventDefault()
    const { account, password } = e.target.elements
    if (account.value === "xiaowen" && password.value === "warm888") onDone("Xiaowen")
    else setError(true)
  }
  return (
    <form onSubmit={submit} className="space-y-3">
      <Input label="Account" name="account" defaultValue="xiaowen" />
      <Input label="Password" name="password" type="password" defaultValue="warm888" />
      {error && <p className="text-yellow-200">Wrong account or password</p>}
      <Button>Enter</Button>
    </form>
  )
}

function BookingForm({ onBook }) {
  const [form, setForm] = useState({ date: "2026-03-17", slot: "", contact: "" })
  return (
    <div className="space-y-3">
      <Input label="Date *" type="date" value={form.date} onChange={(e) => setForm({ ...form, date: e.target.value })} />
      <Select placeholder="Slot *" options={slots} value={form.slot} onValueChange={(slot) => setForm({ ...form, slot })} />
      <Input label="Name *" name="contact" value={form.contact} onChange={(e) => setForm({ ...form, contact: e.target.value })} />
      <Button onClick={() => onBook(form)}>Confirm</Button>
    </div>
  )
}

function Player({ video }) {
  const [playing, setPlaying] = useState(false)
  return (
    <>
      <div className="grid h-52 place-items-center rounded bg-black">{video.title}</div>
      <div className="flex items-center gap-2">
        <Button title={playing ? "Pause" : "Play"} onClick={() => setPlaying(!playing)}>{playing ? <Pause size={16} /> : <Play size={16} />}</Button>
        <div className="h-1.5 flex-1 rounded bg-white/30" />
        <span className="text-sm">0:00 / {video.length}</span>
      </div>
    </>
  )
}

export default function App() {
  const [user, setUser] = useState(localStorage.getItem("nc_user"))
  const [bookings, setBookings] = useState([])
  const [joined, setJoined] = useState([])
  const [points, setPoints] = useState(800)
  const [tab, setTab] = useState("Venues")
  const [modal, setModal] = useState(null)
  const [toast, setToast] = useState("")

  useEffect(() => { user ? localStorage.setItem("nc_user", user) : localStorage.removeItem("nc_user") }, [user])
  useEffect(() => { localStorage.setItem("nc_bookings", JSON.stringify(bookings)) }, [bookings])
  useEffect(() => { setBookings(JSON.parse(localStorage.getItem("nc_bookings"))) }, [])
  useEffect(() => {
    const id = setTimeout(() => setToast(""), 3000)
    return () => clearTimeout(id)
  }, [toast])

  const close = () => setModal(null)
  const member = (action) => () => (user ? action() : setModal({ type: "login" }))

  function book(form) {
    if (bookings.some((b) => b.venue === form.venue && b.date === form.date && b.slot === form.slot)) return setToast("Slot taken")
    setBookings([...bookings, { ...form, venue: modal.item.name }])
    setToast("Booked")
    setTab("Bookings")
    close()
  }

  function redeem(item) {
    setPoints(points - item.stock)
    setToast(`Redeemed ${item.name}`)
  }

  return (
    <div className="mx-auto max-w-5xl space-y-4 p-6">
      <header className="flex items-center justify-between rounded-xl bg-primary p-5 shadow-lg">
        <h1 className="text-2xl font-bold">Nuan Cheng Fitness</h1>
        {user
          ? <div><span className="mr-4">{user} · {points} pts</span><Button onClick={() => setUser(null)}>Log out</Button></div>
          : <Button onClick={() => setModal({ type: "login" })}>Log in</Button>}
      </header>
      <Tabs.Root value={tab} onValueChange={setTab} className="rounded-xl bg-primary p-5 shadow-lg">
        <Tabs.List className="mb-3 inline-flex rounded-lg bg-black/20 p-1">
          {["Venues", "Bookings", "Activities", "Videos", "Mall"].map((t) => (
            <Tabs.Trigger key={t} value={t} className="rounded-md px-4 py-1.5 text-sm data-[state=active]:bg-white data-[state=active]:text-primary">{t}</Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value="Venues">
          <Table head={["Venue", "Sport", "Rate", ""]}>
            {venues.map((v) => (
              <tr key={v.name}><td>{v.name}</td><td>{v.sport}</td><td>¥{v.price}/h</td><td>
                <Button title="Info" onClick={() => setModal({ type: "info", item: v })}><Info size={16} /></Button>
                <Button title="Book" onClick={member(() => setModal({ type: "book", item: v }))}><CalendarPlus size={16} /></Button>
              </td></tr>
            ))}
          </Table>
        </Tabs.Content>
        <Tabs.Content value="Bookings">
          <Table head={["Venue", "Date", "Slot", "Name", ""]}>
            {user && bookings.map((b, i) => (
              <tr key={i}><td>{b.venue}</td><td>{b.date}</td><td>{b.slot}</td><td>{b.contact}</td>
                <td><Button title="Cancel" onClick={() => setBookings(bookings.filter((x) => x !== b))}><Trash2 size={16} /></Button></td></tr>
            ))}
          </Table>
          {(!user || !bookings.length) && <p className="p-3 text-sm">No bookings</p>}
        </Tabs.Content>
        <Tabs.Content value="Activities">
          <Table head={["Activity", "Date", "Place", "Status", ""]}>
            {activities.map((a) => (
              <tr key={a.id}><td>{a.name}</td><td>{a.date}</td><td>{a.place}</td><td>{joined.includes(a.id) ? "Registered" : "Open"}</td>
                <td><Button title="Sign up" onClick={member(() => setJoined([...joined, a]))}><UserPlus size={16} /></Button></td></tr>
            ))}
          </Table>
        </Tabs.Content>
        <Tabs.Content value="Videos">
          <Table head={["Video", "Coach", "Length", ""]}>
            {videos.map((v) => (
              <tr key={v.title}><td>{v.title}</td><td>{v.coach}</td><td>{v.length}</td>
                <td><Button title="Watch" onClick={() => setModal({ type: "video", item: v })}><Play size={16} /></Button></td></tr>
            ))}
          </Table>
        </Tabs.Content>
        <Tabs.Content value="Mall">
          <Table head={["Item", "Cost", ""]}>
            {goods.map((g) => (
              <tr key={g.name}><td>{g.name}</td><td>{g.cost} pts</td><td><Button title="Redeem" onClick={member(() => redeem(g))}><Gift size={16} /></Button></td></tr>
            ))}
          </Table>
        </Tabs.Content>
      </Tabs.Root>
      {modal?.type === "login" && <Dialog title="Log in" onClose={close}><LoginForm onDone={(name) => { setUser(name); close() }} /></Dialog>}
      {modal?.type === "info" && <Dialog title={modal.item.name} onClose={close}><p>{modal.item.about}</p><p>{modal.item.address} · ¥{modal.item.price}/h</p></Dialog>}
      {modal?.type === "book" && <Dialog title={`Book ${modal.item.name}`} onClose={close}><BookingForm onBook={book} /></Dialog>}
      {modal?.type === "video" && <Dialog title={modal.item.title} onClose={close}><Player video={modal.item} /></Dialog>}
      {toast && <div className="fixed bottom-6 right-6 rounded-md bg-white px-4 py-3 text-primary shadow-lg">{toast}</div>}
    </div>
  )
}
