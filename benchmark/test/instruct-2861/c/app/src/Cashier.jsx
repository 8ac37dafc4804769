import { useState } from "react";

const GOODS = [{ name: "初榨橄榄油", price: 68 }, { name: "柠檬戚风", price: 32 }, { name: "青榄茶礼盒", price: 120 }];
const PLATFORMS = ["PC", "H5", "公众号", "小程序"];
const METHODS = ["微信支付", "支付宝", "银联", "Apple Pay"];

function Chips({ items, value, onChange }) {
  return items.map((it) => (
    <button type="button" key={it} className={it === value ? "chip on" : "chip"} onClick={() => onChange(it)}>{it}</button>
  ));
}

export default function Cashier({ onPay }) {
  const [goods, setGoods] = useState(GOODS[0]);
  const [qty, setQty] = useState("2");
  const [platform, setPlatform] = useState("PC");
  const [method, setMethod] = useState("微信支付");
  const [phone, setPhone] = useState("");
  const [oops, setOops] = useState("");
  const [receipt, setReceipt] = useState(null);

  function pay(e) {
    e.preventDefault();
    setReceipt(null);
    if (!/^[1-9]\d*$/.test(qty)) return setOops("哎呀，份数得是正整数");
    if (!/^1\d{10}$/.test(phone.trim())) return setOops("哎呀，请留下 11 位手机号");
    setOops("");
    setReceipt(onPay({ goods: goods.name, amount: goods.price }));
  }

  return (
    <>
      <h1>轻轻一付</h1>
      <form className="card" onSubmit={pay} noValidate>
        <h4>带走什么</h4>
        <Chips items={GOODS.map((g) => g.name)} value={goods.name} onChange={(n) => setGoods(GOODS.find((g) => g.name === n))} />
        <p><label>单价 ¥{goods.price}，来几份 <input name="qty" type="number" value={qty} onChange={(e) => setQty(e.target.value)} /></label></p>
        <h4>在哪儿付</h4>
        <Chips items={PLATFORMS} value={platform} onChange={setPlatform} />
        <h4>用什么付</h4>
        <Chips items={METHODS} value={method} onChange={setMethod} />
        <p><label>你的手机号 <input name="phone" value={phone} placeholder="11 位手机号" onChange={(e) => setPhone(e.target.value)} /></label></p>
        <h3 className="due">应付 ¥{(goods.price * Math.max(0, Number(qty))).toFixed(2)}</h3>
        {oops && <p className="oops">{oops}</p>}
        <button className="go">就这么付</button>
      </form>
      {receipt && (
        <div className="card receipt">
          <h3>支付成功，果子落袋！</h3>
          {receipt.no} · {receipt.goods} · 实付 ¥{receipt.amount.toFixed(2)} · {receipt.method} · {receipt.platform} · {receipt.wallet}
        </div>
      )}
    </>
  );
}
