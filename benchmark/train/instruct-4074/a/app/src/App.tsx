import { FormEvent, ReactNode, useState } from 'react'
import { Item, events, items, pastOrders, rewards } from './catalog'

const yuan = (n: number) => `¥${n.toFixed(2)}`
const pages = ['Goods', 'Sales events', 'My purchases', 'My money']

export default function App() {
  const [page, setPage] = useState(pages[0])
  const [member] = useState<string | null>(null)
  const [term, setTerm] = useState('')
  const [orders, setOrders] = useState(pastOrders)
  const [payouts, setPayouts] = useState<number[]>([])
  const [popup, setPopup] = useState<{ title: string; body: ReactNode } | null>(null)
  const [toast, setToast] = useState('')

  const earned = rewards.reduce((a, r) => a + r.amount, 0)
  const spent = orders.filter(o => o.state !== 'Called off').reduce((a, o) => a + o.paid, 0)
  const cashed = payouts.reduce((a, p) => a + p, 0)

  const finish = (text: string) => {
    setPopup(null)
    setToast(text)
    setTimeout(() => setToast(''), 3000)
  }

  const signIn = () => setPopup({ title: 'Sign in', body: (
    <form onSubmit={e => { e.preventDefault(); setPopup(null) }}>
      <label>Member name<input name="member" className="field" /></label>
      <label>Passcode<input type="password" className="field" /></label>
      <p className="mb-3 text-sm">Demo: meilin / perch123</p>
      <button className="btn">Continue</button>
    </form>
  ) })

  const share = (item: Item) => setPopup({ title: `Share ${item.name}`, body: (
    <p className="select-all break-words rounded bg-smoke p-3">Get the {item.name} for just {yuan(item.deal)}! https://s.taoperch.example/item/{item.id}?ref=TP88</p>
  ) })

  const buy = (item: Item) => setPopup({ title: `Buy ${item.name}`, body: (
    <>
      <p className="mb-3">Your deal price: {yuan(item.deal)}</p>
      <button className="btn" onClick={() => {
        setOrders(o => [...o, { no: 7001 + o.length, name: item.name, paid: item.price, state: 'On its way' }])
        finish('Thanks for your purchase!')
      }}>Pay now</button>
    </>
  ) })

  const cashOut = (e: FormEvent<HTMLFormElement>) => {
    e.preventDefault()
    const amount = Number(new FormData(e.currentTarget).get('amount'))
    setPayouts(p => [...p, amount])
    finish('Cash-out sent')
  }

  return (
    <div className="flex min-h-screen">
      <aside className="flex w-56 flex-col gap-1 bg-rosy p-4">
        <h1 className="mb-4 text-2xl font-bold">TaoPerch</h1>
        {pages.map(p => <button key={p} onClick={() => setPage(p)} className={`rounded px-3 py-2 text-left ${p === page ? 'bg-white font-semibold' : ''}`}>{p}</button>)}
        <p className="mt-8 text-sm">{member ?? 'Browsing as a guest'}</p>
        <button className="rounded border border-stone-800 py-1.5" onClick={signIn}>Sign in</button>
      </aside>
      <main className="max-w-4xl flex-1 p-8">
        <h2 className="mb-4 text-2xl font-semibold">{page}</h2>
        {page === 'Goods' && <>
          <input className="field" placeholder="Find goods…" value={term} onChange={e => setTerm(e.target.value)} />
          <ul className="rows">{items.map(item => (
            <li key={item.id}>
              <b className="flex-1">{item.name}</b><span>{yuan(item.deal)}</span>
              <button className="btn" onClick={() => share(item)}>Share &amp; earn</button>
              <button className="btn" onClick={() => buy(item)}>Buy on sale</button>
            </li>
          ))}</ul>
        </>}
        {page === 'Sales events' && <ul className="rows">{events.map(ev => (
          <li key={ev.title}>
            <b className="flex-1">{ev.title}</b>
            <button className="btn" onClick={() => setPopup({ title: ev.title, body: <>
              <p>{ev.blurb}</p>
              <ul className="rows">{items.filter(i => ev.itemIds.includes(i.id)).map(i => <li key={i.id}>{i.name} <s>{yuan(i.price)}</s> <b>{yuan(i.deal)}</b></li>)}</ul>
            </> })}>See the deals</button>
          </li>
        ))}</ul>}
        {page === 'My purchases' && <ul className="rows">{orders.map(o => (
          <li key={o.no}>
            <span className="flex-1">#{o.no} <b>{o.name}</b> · {yuan(o.paid)} · {o.state}</span>
            {o.state === 'On its way' && <>
              <button className="btn" onClick={() => finish('Purchase updated')}>It arrived</button>
              <button className="btn" onClick={() => finish('Purchase updated')}>Call it off</button>
            </>}
          </li>
        ))}</ul>}
        {page === 'My money' && <>
          <ul className="rows font-semibold">
            <li>Earned: {yuan(earned)}</li><li>Cashed out: {yuan(cashed)}</li><li>Left to cash out: {yuan(earned - cashed)}</li><li>Spent on purchases (by card): {yuan(spent)}</li>
          </ul>
          <button className="btn" onClick={() => setPopup({ title: 'Cash out', body: (
            <form onSubmit={cashOut}><label>How much (¥)<input name="amount" type="number" step="any" className="field" /></label><button className="btn">Send to my bank</button></form>
          ) })}>Cash out</button>
          <h3 className="my-3 font-semibold">Money in and out</h3>
          <ul className="rows">
            {rewards.map(r => <li key={r.note}>{r.note} · {yuan(r.amount)}</li>)}
            {payouts.map((p, i) => <li key={i}>Sent to bank · {yuan(p)}</li>)}
          </ul>
        </>}
      </main>
      {popup && (
        <div className="fixed inset-0 flex items-center justify-center bg-black/40">
          <section className="w-[26rem] rounded-xl bg-white p-6">
            <div className="mb-3 flex justify-between"><h3 className="text-lg font-bold">{popup.title}</h3><button onClick={() => setPopup(null)}>✕</button></div>
            {popup.body}
          </section>
        </div>
      )}
      {toast && <div className="fixed right-6 top-6 rounded bg-stone-800 px-4 py-2 text-white">{toast}</div>}
    </div>
  )
}
