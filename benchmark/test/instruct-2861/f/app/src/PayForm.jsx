import { useState } from "react"

const METHODS = { wechat: "WeChat pay", alipay: "Alipay", union: "UnionPay", apple: "Apple pay", android: "Android pay", oppo: "Oppo pay", vivo: "Vivo pay", xiaomi: "Xiaomi pay" }
const PLATFORMS = {
  PC: ["wechat", "alipay", "union", "apple"],
  H5: ["wechat", "alipay", "union", "apple", "android"],
  "Public account": ["wechat", "union"],
  "Mini-program": ["wechat", "alipay", "android"],
}

export default function PayForm({ amount, account, action, onPay }) {
  const [platform, setPlatform] = useState("PC")
  const [method, setMethod] = useState("wechat")
  const [pin, setPin] = useState("")
  const chip = on => `rounded-lg border border-olive px-3 py-2 ${on ? "bg-olive text-white" : "bg-white"}`

  const changePlatform = p => {
    setPlatform(p)
    if (!PLATFORMS[p].includes(method)) setMethod(PLATFORMS[p][0])
  }
  const submit = e => {
    e.preventDefault()
    if (!(amount > 0)) return alert("Add at least one item before paying.")
    if (!/^\d{6}$/.test(pin)) return alert("Enter a payment PIN of 6 digits.")
    setPin("")
    onPay({ amount, account, platform, method: METHODS[method] })
  }

  return (
    <form onSubmit={submit} className="panel space-y-3">
      <h3 className="font-semibold">Platform</h3>
      <div className="flex flex-wrap gap-2">
        {Object.keys(PLATFORMS).map(p => <button type="button" key={p} className={chip(p === platform)} onClick={() => changePlatform(p)}>{p}</button>)}
      </div>
      <h3 className="font-semibold">Payment method</h3>
      <div className="flex flex-wrap gap-2">
        {PLATFORMS[platform].map(m => <button type="button" key={m} className={chip(m === method)} onClick={() => setMethod(m)}>{METHODS[m]}</button>)}
      </div>
      <label className="block">
        Payment PIN (any 6 digits in this demo){" "}
        <input type="password" className="field ml-2" value={pin} onChange={e => setPin(e.target.value)} />
      </label>
      <p>Payment account: {account}</p>
      <p className="text-lg font-bold">Amount due: ¥{amount.toFixed(2)}</p>
      <button type="submit" className="btn">{action}</button>
    </form>
  )
}
