import { useState } from 'react'
import { deal, yuan } from './catalog'

export function SignIn({ done }) {
  const [name, setName] = useState('wei')
  const [pw, setPw] = useState('tao888')
  const [err, setErr] = useState('')
  return (
    <form className="solo" onSubmit={e => { e.preventDefault(); name === 'wei' && pw === 'tao888' ? done(name) : setErr('Bad user or password') }}>
      <h1>TaoLink</h1>
      <label>User<input value={name} onChange={e => setName(e.target.value)} /></label>
      <label>Password<input type="password" value={pw} onChange={e => setPw(e.target.value)} /></label>
      <p className="err">{err}</p>
      <button>Login</button>
      <p>Demo: wei / tao888</p>
    </form>
  )
}

export function Checkout({ product, done, back }) {
  const [qty, setQty] = useState('1')
  const [to, setTo] = useState('')
  const [err, setErr] = useState('')
  const pay = e => {
    e.preventDefault()
    if (!to.trim()) return setErr('Address required')
    done({ name: product.name, qty: +qty, paid: deal(product) * qty, to })
  }
  return (
    <form className="solo" onSubmit={pay}>
      <h2>Buy: {product.name}</h2>
      <label>Qty<input type="number" min="1" max="99" required value={qty} onChange={e => setQty(e.target.value)} /></label>
      <label>Address<input name="to" value={to} onChange={e => setTo(e.target.value)} /></label>
      <p>Total {yuan(deal(product) * qty)}, by card</p>
      <p className="err">{err}</p>
      <button>Pay</button><button type="button" onClick={back}>Back</button>
    </form>
  )
}

export function Withdraw({ balance, done, back }) {
  const [amount, setAmount] = useState('')
  const [account, setAccount] = useState('')
  const [err, setErr] = useState('')
  const send = e => {
    e.preventDefault()
    if (!/^\d+(\.\d{1,2})?$/.test(amount) || +amount === 0) return setErr('Invalid amount')
    if (+amount > +balance.toFixed(2)) return setErr('Over balance')
    if (account.trim().length < 5) return setErr('Account: 5+ characters')
    done({ text: 'Withdrawal to ' + account, amount: -amount })
  }
  return (
    <form className="solo" onSubmit={send}>
      <h2>Withdraw</h2>
      <p>Balance {yuan(balance)}</p>
      <label>Amount<input name="amount" inputMode="decimal" value={amount} onChange={e => setAmount(e.target.value)} /></label>
      <label>Account<input name="account" placeholder="Alipay ID" value={account} onChange={e => setAccount(e.target.value)} /></label>
      <p className="err">{err}</p>
      <button>Submit</button><button type="button" onClick={back}>Back</button>
    </form>
  )
}
