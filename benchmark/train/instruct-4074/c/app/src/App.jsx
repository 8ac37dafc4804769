import { useEffect, useState } from 'react'
import { activities, deal, fresh, products, yuan } from './catalog'
import { Checkout, SignIn, Withdraw } from './Forms'

export default function App() {
  const [db, setDb] = useState(() => JSON.parse(localStorage.getItem('taolink')) || fresh)
  useEffect(() => localStorage.setItem('taolink', JSON.stringify(db)), [db])
  const [view, setView] = useState('Products')
  const [q, setQ] = useState('')
  const [product, setProduct] = useState(null)
  const [activity, setActivity] = useState(activities[0])
  const [orderNo, setOrderNo] = useState(null)

  if (!db.user) return <SignIn done={user => setDb({ ...db, user })} />

  const earned = db.moves.reduce((t, m) => t + Math.max(m.amount, 0), 0)
  const balance = db.moves.reduce((t, m) => t + m.amount, 0)
  const charged = db.orders.filter(o => o.status !== 'Cancelled')
  const order = db.orders.find(o => o.no === orderNo) || db.orders[0]
  const hits = products.filter(p => p.name.toLowerCase().includes(q.trim().toLowerCase()))

  const promote = p => { setDb({ ...db, promos: [...new Set([...db.promos, p.id])] }); setProduct(p); setView('Products') }
  const buy = p => { setProduct(p); setView('Checkout') }
  const place = o => {
    const no = db.orders[0].no + 1
    setDb({ ...db, orders: [{ ...o, no, status: 'Paid' }, ...db.orders] })
    setOrderNo(no)
    setView('Orders')
  }
  const mark = e => {
    const { no, status } = e.currentTarget.dataset
    setDb({ ...db, orders: db.orders.map(o => (o.no === no ? { ...o, status } : o)) })
  }
  const productRow = p => (
    <li key={p.id} className={p === product ? 'cur' : ''}>
      <div onClick={() => { setProduct(p); setView('Products') }}><b>{p.name}</b> · {p.channel}<br />{yuan(deal(p))} <s>{yuan(p.list)}</s> ¥{p.off} off</div>
      <button title="Promote" onClick={() => promote(p)}>🔗</button>
      <button title="Buy" onClick={() => buy(p)}>🛒</button>
    </li>
  )

  return (
    <>
      <header>
        <b>TaoLink</b>
        {['Products', 'Activities', 'Orders', 'Finance'].map(v => <button key={v} className={v === view ? 'cur' : ''} onClick={() => setView(v)}>{v}</button>)}
        <span className="who">User: {db.user}</span>
        <button onClick={() => setDb({ ...db, user: null })}>Logout</button>
      </header>

      {view === 'Products' && <div className="split">
        <div>
          <input placeholder="Search" value={q} onChange={e => setQ(e.target.value)} />
          <ul>{hits.map(productRow)}</ul>
          {!hits.length && <p>No hits</p>}
        </div>
        <div className="pane">{!product ? <p>Pick a product</p> : <>
          <h2>{product.name}</h2>
          <p>{product.channel} · List {yuan(product.list)} · Deal {yuan(deal(product))}</p>
          <p>Commission {product.rate}%</p>
          <button onClick={() => promote(product)}>Promote</button><button onClick={() => buy(product)}>Buy</button>
          {db.promos.includes(product.id) && <p className="promo">{product.name}, now {yuan(deal(product))}! https://s.taolink.example/{product.id}?pid={db.user}</p>}
        </>}</div>
      </div>}

      {view === 'Activities' && <div className="split">
        <ul>{activities.map(a => <li key={a.name} className={a === activity ? 'cur' : ''} onClick={() => setActivity(a)}><div><b>{a.name}</b> · ends {a.ends}</div></li>)}</ul>
        <div className="pane">
          <h2>{activity.name}</h2>
          <p>{activity.offer}</p>
          <ul>{products.filter(p => activity.items.includes(p.id)).map(productRow)}</ul>
        </div>
      </div>}

      {view === 'Orders' && <div className="split">
        <ul>{db.orders.map(o => (
          <li key={o.no} className={o === order ? 'cur' : ''}>
            <div onClick={() => setOrderNo(o.no)}>#{o.no} <b>{o.name}</b> ×{o.qty} · {yuan(o.paid)} · {o.status}</div>
            {o.status === 'Paid' && <button title="Cancel" data-no={o.no} data-status="Cancelled" onClick={mark}>✕</button>}
            {o.status === 'Shipped' && <button title="Confirm receipt" data-no={o.no} data-status="Received" onClick={mark}>✓</button>}
          </li>
        ))}</ul>
        <div className="pane"><h2>#{order.no}</h2><p>{order.name} ×{order.qty}</p><p>Total {yuan(order.paid)}</p><p>To: {order.to}</p><p>Status: {order.status}</p></div>
      </div>}

      {view === 'Finance' && <div className="split">
        <ul>
          {db.moves.map((m, i) => <li key={i}>{m.text}: {m.amount > 0 ? '+' : '−'}{yuan(Math.abs(m.amount))}</li>)}
          {charged.map(o => <li key={o.no}>Order #{o.no}, by card: {yuan(o.paid)}</li>)}
        </ul>
        <div className="pane">
          <p>Earned {yuan(earned)}</p>
          <p>Withdrawn {yuan(earned - balance)}</p>
          <h2>Balance {yuan(balance)}</h2>
          <p>Spent by card {yuan(charged.reduce((t, o) => t + o.paid, 0))}</p>
          <button onClick={() => setView('Withdraw')}>Withdraw</button>
        </div>
      </div>}

      {view === 'Checkout' && <Checkout product={product} done={place} back={() => setView('Products')} />}
      {view === 'Withdraw' && <Withdraw balance={balance} back={() => setView('Finance')} done={m => { setDb({ ...db, moves: [m, ...db.moves] }); setView('Finance') }} />}
    </>
  )
}
