import { useEffect, useState } from "react"
import { NavLink, Route, Routes } from "react-router-dom"
import { CheckCircle, Receipt, Repeat, ShoppingCart, Wallet } from "lucide-react"
import PayForm from "./PayForm"

const GOODS = [{ name: "Desk lamp", price: 89 }, { name: "Tea sampler", price: 42.5 }, { name: "Notebook", price: 15 }]
const PLANS = [{ name: "Basic", price: 18, period: "month" }, { name: "Plus", price: 48, period: "quarter" }, { name: "Pro", price: 168, period: "year" }]
const ACCOUNTS = ["Personal 6021", "Business 7745", "Family 3390"]
const yuan = n => `¥${n.toFixed(2)}`

function Checkout({ account, charge }) {
  const [qty, setQty] = useState([1, 0, 0])
  const [done, setDone] = useState(null)
  const step = (i, by) => setQty(qty.map((q, k) => (k === i ? Math.max(0, q + by) : q)))
  const pay = details => {
    setDone(charge({ ...details, subject: GOODS.flatMap((g, i) => (qty[i] ? `${qty[i]} × ${g.name}` : [])).join(", ") }))
  }

  if (done) return (
    <div className="panel space-y-3">
      <h2 className="title flex items-center gap-2"><CheckCircle /> Payment succeeded</h2>
      <p>{done.id}: {done.subject}</p>
      <p>{yuan(done.amount)} paid with {done.method} on {done.platform} from {done.account}</p>
      <button className="btn" onClick={() => { setDone(null); setQty([1, 0, 0]) }}>New checkout</button>
    </div>
  )
  return (
    <>
      <h2 className="title">Regular checkout</h2>
      <div className="grid gap-3 md:grid-cols-3">
        {GOODS.map((g, i) => (
          <div key={g.name} className="panel">
            <p className="mb-2"><b>{g.name}</b> {yuan(g.price)}</p>
            <button className="btn" onClick={() => step(i, -1)}>−</button>
            <span className="px-4">{qty[i]}</span>
            <button className="btn" onClick={() => step(i, 1)}>+</button>
          </div>
        ))}
      </div>
      <PayForm amount={GOODS.reduce((s, g, i) => s + g.price * qty[i], 0)} account={account} action="Pay now" onPay={pay} />
    </>
  )
}

function Subscription({ account, charge, active, setActive }) {
  const [plan, setPlan] = useState(PLANS[0])
  const subscribe = details => {
    if (active?.name === plan.name) return alert("You already have this subscription.")
    charge({ ...details, subject: `${plan.name} subscription` })
    setActive(plan)
  }
  return (
    <>
      <h2 className="title">Subscription</h2>
      <section className="panel flex items-center justify-between">
        {active ? `Active: ${active.name}, ${yuan(active.price)} per ${active.period}` : "No subscription yet."}
        {active && <button className="btn" onClick={() => confirm("Cancel this subscription?") && setActive(null)}>Cancel subscription</button>}
      </section>
      <div className="grid gap-3 md:grid-cols-3">
        {PLANS.map(p => (
          <label key={p.name} className="panel cursor-pointer">
            <input type="radio" className="accent-olive" checked={p === plan} onChange={() => setPlan(p)} /> <b>{p.name}</b> {yuan(p.price)} / {p.period}
          </label>
        ))}
      </div>
      <PayForm amount={plan.price} account={account} action="Subscribe" onPay={subscribe} />
    </>
  )
}

export default function App() {
  const [payments, setPayments] = useState(() => JSON.parse(localStorage.getItem("olivepay") || "[]"))
  const [active, setActive] = useState(null)
  const [account, setAccount] = useState(ACCOUNTS[0])
  useEffect(() => localStorage.setItem("olivepay", JSON.stringify(payments)), [payments])

  const charge = details => {
    const payment = { ...details, id: `PAY-${9001 + payments.length}` }
    setPayments([payment, ...payments])
    return payment
  }
  const link = ({ isActive }) => `flex gap-2 rounded-lg p-2 ${isActive ? "bg-chiffon text-olive" : ""}`

  return (
    <div className="flex min-h-screen">
      <aside className="w-60 shrink-0 space-y-3 bg-olive p-4 text-white">
        <h1 className="flex items-center gap-2 pb-3 text-xl font-bold"><Wallet /> OlivePay</h1>
        <NavLink to="/" end className={link}><ShoppingCart /> Checkout</NavLink>
        <NavLink to="/subscription" className={link}><Repeat /> Subscription</NavLink>
        <NavLink to="/payments" className={link}><Receipt /> Payments</NavLink>
        <label className="block pt-6">
          Switch payment account
          <select className="field mt-1 w-full text-stone-800" value={account} onChange={e => setAccount(e.target.value)}>
            {ACCOUNTS.map(a => <option key={a}>{a}</option>)}
          </select>
        </label>
      </aside>
      <main className="max-w-4xl flex-1 space-y-4 p-8">
        <Routes>
          <Route path="/" element={<Checkout account={account} charge={charge} />} />
          <Route path="/subscription" element={<Subscription account={account} charge={charge} active={active} setActive={setActive} />} />
          <Route path="/payments" element={
            <>
              <h2 className="title">Payments</h2>
              <p>{payments.length} payment(s), total {yuan(payments.reduce((s, p) => s + p.amount, 0))}</p>
              {payments.map(p => (
                <article key={p.id} className="panel">
                  <b>{p.id} · {p.subject} · {yuan(p.amount)}</b>
                  <p>Paid with {p.method} on {p.platform} from {p.account}</p>
                </article>
              ))}
            </>
          } />
        </Routes>
      </main>
    </div>
  )
}
