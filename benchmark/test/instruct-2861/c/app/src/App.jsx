import { useState } from "react";
import Cashier from "./Cashier.jsx";

const ENTRIES = [
  ["cashier", "🫒", "轻轻一付", "挑好东西，到收银台结账"],
  ["plans", "🌿", "常青计划", "按月或按年订阅会员"],
  ["wallets", "👛", "口袋换换", "随时切换支付账户"],
  ["bills", "📒", "果实账本", "每一笔付款都记在这里"],
];
const WALLETS = [
  { id: 1, name: "日常口袋", tail: "6021" },
  { id: 2, name: "公司口袋", tail: "8845" },
  { id: 3, name: "旅行口袋", tail: "3307" },
];
const PLANS = [
  { name: "嫩芽会员", price: 15, period: "月" },
  { name: "繁枝会员", price: 40, period: "季" },
  { name: "大树会员", price: 138, period: "年" },
];

export default function App() {
  const [page, setPage] = useState("home");
  const [wallets] = useState(WALLETS);
  const [bills, setBills] = useState([]);
  const [tip, setTip] = useState("");
  const wallet = wallets[0];

  function whisper(text) {
    setTip(text);
    setTimeout(() => setTip(""), 3000);
  }

  function charge(payment) {
    const bill = { no: "GL" + (26001 + bills.length), method: "微信支付", platform: "PC", wallet: wallet.name, ...payment };
    setBills([bill, ...bills]);
    return bill;
  }

  return (
    <>
      <header>
        <b>橄榄付</b>
        <span>正在使用：{wallet.name}</span>
        {page !== "home" && <button onClick={() => setPage("home")}>回到橄榄园</button>}
      </header>
      <main>
        {page === "home" && (
          <>
            <h1>付款这件小事，交给橄榄</h1>
            <p>PC、H5、公众号、小程序，在哪儿都顺手。</p>
            <div className="row">
              {ENTRIES.map(([id, icon, title, text]) => (
                <button key={id} className="card entry" onClick={() => setPage(id)}><em>{icon}</em><h3>{title}</h3>{text}</button>
              ))}
            </div>
          </>
        )}
        {page === "cashier" && <Cashier onPay={charge} />}
        {page === "plans" && (
          <>
            <h1>常青计划</h1>
            <p className="mine">你还没有种下任何订阅。</p>
            <div className="row">
              {PLANS.map((p) => (
                <div className="card" key={p.name}>
                  <h3>{p.name}</h3><p>¥{p.price} / {p.period}</p>
                  <button className="go" onClick={() => whisper("订阅正在发芽，敬请期待")}>种下订阅</button>
                </div>
              ))}
            </div>
          </>
        )}
        {page === "wallets" && (
          <>
            <h1>口袋换换</h1>
            <div className="row">
              {wallets.map((w) => (
                <div className="card" key={w.id}>
                  <h3>{w.name}</h3><p>账户尾号 {w.tail}</p>
                  {w === wallet ? <b>使用中</b> : <button className="go" onClick={() => whisper("已换到" + w.name)}>换成这个</button>}
                </div>
              ))}
            </div>
          </>
        )}
        {page === "bills" && (
          <>
            <h1>果实账本</h1>
            {bills.length === 0 && <p>账本还是空的。</p>}
            {bills.map((b) => (
              <div className="card bill" key={b.no}><h3>{b.no} · ¥{b.amount.toFixed(2)}</h3>{b.goods} · {b.method} · {b.platform} · {b.wallet} · 已支付</div>
            ))}
          </>
        )}
      </main>
      {tip && <div className="tip">{tip}</div>}
    </>
  );
}
