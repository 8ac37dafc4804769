import { useEffect, useState } from "react"
import { Button, Input, Select, Tabs, TabsContent, TabsList, TabsTrigger } from "./components/ui"
import { CREW, MERCHANTS, ORDERS, STORES } from "./seed"

const usd = (n) => "$" + n.toFixed(2)
const sum = (rows) => rows.reduce((n, o) => n + o.total, 0)
const read = (e) => { e.preventDefault(); return Object.fromEntries(new FormData(e.target)) }

function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem("hearth:" + key)) ?? initial)
  useEffect(() => { localStorage.setItem("hearth:" + key, JSON.stringify(value)) }, [key, value])
  return [value, setValue]
}

export default function App() {
  const [user, setUser] = useStored("user", "")
  const [crew, setCrew] = useStored("crew", CREW)
  const [merchants, setMerchants] = useStored("merchants", MERCHANTS)
  const [seats, setSeats] = useStored("seats", [])
  const [profiles, setProfiles] = useStored("profiles", {})
  const [orders, setOrders] = useState(ORDERS)
  const [place, setPlace] = useState("clay")
  const [basket, setBasket] = useState({})

  const store = STORES.find((s) => s.id === place)
  const lines = (store?.menu ?? []).filter((m) => basket[m.dish] > 0).map((m) => ({ ...m, qty: basket[m.dish], total: basket[m.dish] * m.price }))
  const paid = orders.filter((o) => o.status === "Paid")
  const paidAt = (id) => paid.filter((o) => o.store === id)
  const bump = (dish, by) => setBasket({ ...basket, [dish]: (basket[dish] || 0) + by })

  function signIn(e) {
    const { email, password } = read(e)
    if (email.trim() === "dana@hearthline.test" && password === "warmplate") setUser("Dana Frost")
    else alert("That email and password don't match.")
  }
  function placeOrder() {
    if (!lines.length) return alert("Your basket is empty.")
    const no = 101 + orders.length
    setOrders([...orders, { no, store: place, items: lines.map((l) => `${l.qty} × ${l.dish}`).join(", "), total: sum(lines), status: "Awaiting payment" }])
    setBasket({})
    alert(`Order #${no} placed. Pay for it under "My orders".`)
  }
  function pay(order) {
    if (!confirm(`Pay ${usd(order.total)} by card?`)) return
    setOrders(orders.map((o) => (o.no === order.id ? { ...o, status: "Paid" } : o)))
    alert("Payment received. Thank you kindly!")
  }
  function reserve(e) {
    setSeats([...seats, { ...read(e), store: place }])
    e.target.reset()
  }
  function saveProfile(e) {
    setProfiles({ ...profiles, [place]: read(e) })
    alert("Store details saved.")
  }
  function hire(e) {
    const person = read(e)
    if (!person.name.trim()) return alert("Every crew member needs a name.")
    setCrew([...crew, { ...person, store: place }])
    e.target.elements.name.value = ""
  }
  function welcome(e) {
    const merchant = read(e)
    if (Object.values(merchant).some((v) => !v.trim())) return alert("Please fill in all the merchant's details.")
    setMerchants([...merchants, merchant])
    e.target.reset()
  }

  if (!user) return (
    <div className="mx-auto mt-32 max-w-xl">
      <h1 className="text-2xl font-bold text-primary">Hearthline: pull up a chair</h1>
      <form onSubmit={signIn}>
        <Input label="Email" name="email" defaultValue="dana@hearthline.test" />
        <Input label="Password" name="password" type="password" defaultValue="warmplate" />
        <Button>Come on in</Button>
      </form>
    </div>
  )

  const entry = (id, title, sub) => (
    <button key={id} onClick={() => setPlace(id)} className={`block w-full border-b border-primary/30 p-3 text-left ${place === id ? "bg-primary text-white" : ""}`}>
      <b className="block">{title}</b><small>{sub}</small>
    </button>
  )

  return (
    <>
      <header className="flex gap-4 bg-primary p-4 text-white">
        <h1 className="mr-auto font-bold">Hearthline</h1>{user}
        <button className="underline" onClick={() => setUser("")}>Sign out</button>
      </header>
      <div className="flex min-h-screen">
        <nav className="w-64 shrink-0 border-r border-primary">
          {STORES.map((s) => entry(s.id, s.name, s.address))}
          {entry("orders", "My orders", "Pay up and follow along")}
          {entry("hq", "Hearth HQ", "Merchants and reports")}
        </nav>
        <main className="max-w-4xl flex-1 p-6">
          {store && (
            <Tabs key={place} defaultValue="menu">
              <h2 className="text-xl font-bold">{store.name}</h2>
              <p className="mb-3">{store.address}</p>
              <TabsList>
                <TabsTrigger value="menu">What's cooking</TabsTrigger>
                <TabsTrigger value="seat">Save a seat</TabsTrigger>
                <TabsTrigger value="basics">House basics</TabsTrigger>
                <TabsTrigger value="crew">The crew</TabsTrigger>
                <TabsTrigger value="till">Count the till</TabsTrigger>
              </TabsList>
              <TabsContent value="menu">
                <h3>Menu</h3>
                <ul id="menu">{store.menu.map((m) => <li key={m.dish}>{m.dish} · {usd(m.price)}<Button onClick={() => bump(m.dish, 1)}>Into the basket</Button></li>)}</ul>
                <h3>Your basket</h3>
                <ul id="basket">{lines.map((l) => <li key={l.dish}>{l.qty} × {l.dish} · {usd(l.total)}<Button onClick={() => bump(l.dish, -1)}>One less</Button></li>)}</ul>
                <p className="my-3 font-bold">Total {usd(sum(lines))}</p>
                <Button onClick={placeOrder}>Send to the kitchen</Button>
              </TabsContent>
              <TabsContent value="seat">
                <form onSubmit={reserve}>
                  <Input label="Name *" name="guest" /><Input label="Date *" name="date" type="date" />
                  <Input label="Time *" name="time" type="time" /><Input label="Party size *" name="party" type="number" />
                  <Button>Hold my table</Button>
                </form>
                <h3>Your appointments here</h3>
                <ul>{seats.filter((s) => s.store === place).map((s, i) => <li key={i}>{s.guest} · {s.date} {s.time} · party of {s.party} · Confirmed</li>)}</ul>
              </TabsContent>
              <TabsContent value="basics">
                <form onSubmit={saveProfile}>
                  <Input label="Store name" name="name" defaultValue={(profiles[place] ?? store).name} />
                  <Input label="Address" name="address" size={32} defaultValue={(profiles[place] ?? store).address} />
                  <Button>Keep these details</Button>
                </form>
              </TabsContent>
              <TabsContent value="crew">
                <form onSubmit={hire}>
                  <Input label="Staff name" name="name" />
                  <Select name="role" defaultValue="Server" options={["Server", "Cook", "Cashier", "Manager"]} />
                  <Button>Hand over an apron</Button>
                </form>
                <ul>{crew.filter((c) => c.store === place).map((c, i) => (
                  <li key={i}>{c.name} · {c.role}<Button onClick={() => confirm(`Remove ${c.name}?`) && setCrew(crew.filter((x) => x !== c))}>Wave goodbye</Button></li>
                ))}</ul>
              </TabsContent>
              <TabsContent value="till">
                <h3>Settlement: {paidAt(place).length} paid, {usd(sum(paidAt(place)))} due to the store</h3>
                <ul>{paidAt(place).map((o) => <li key={o.no}>#{o.no} · {o.items}<b>{usd(o.total)}</b></li>)}</ul>
              </TabsContent>
            </Tabs>
          )}
          {place === "orders" && (
            <>
              <h2 className="text-xl font-bold">My orders</h2>
              <ul>{orders.map((o) => (
                <li key={o.no}>
                  <span className="flex-1">#{o.no} · {STORES.find((s) => s.id === o.store).name} · {o.items} · {usd(o.total)}</span>
                  <b>{o.status}</b>
                  {o.status !== "Paid" && <Button onClick={() => pay(o)}>Pay the bill</Button>}
                </li>
              ))}</ul>
            </>
          )}
          {place === "hq" && (
            <>
              <h2 className="text-xl font-bold">Hearth HQ</h2>
              <h3>Our merchant family</h3>
              <form onSubmit={welcome}>
                <Input label="Merchant" name="name" /><Input label="Contact" name="contact" /><Input label="Phone" name="phone" />
                <Button>Welcome aboard</Button>
              </form>
              <ul id="merchants">{merchants.map((m, i) => <li key={i}>{m.name} · {m.contact} · {m.phone}</li>)}</ul>
              <h3>Operating report: {paid.length} paid orders, {usd(sum(paid))} revenue</h3>
              <ul id="report">{STORES.map((s) => <li key={s.id}>{s.name} · {paidAt(s.id).length} paid<b>{usd(sum(paidAt(s.id)))}</b></li>)}</ul>
            </>
          )}
        </main>
      </div>
    </>
  )
}
