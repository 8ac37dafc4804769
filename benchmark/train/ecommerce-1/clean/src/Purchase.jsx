import { useState } from 'react';
import { Link } from 'react-router-dom';
import { CircleCheck, Minus, Plus, Trash2 } from 'lucide-react';
import { money, useShop } from './shop';

function Summary({ children }) {
  const { subtotal, shipping, total } = useShop();
  return (
    <aside className="panel h-fit w-72 space-y-2">
      <p className="flex justify-between"><span>Subtotal</span> <span>{money(subtotal)}</span></p>
      <p className="flex justify-between"><span>Shipping</span> <span>{shipping ? money(shipping) : 'Free'}</span></p>
      <p className="flex justify-between border-t pt-2 font-bold"><span>Total</span> <span>{money(total)}</span></p>
      {children}
    </aside>
  );
}

const Empty = () => <p className="panel text-center">Your cart is empty. <Link to="/" className="underline">Browse the teas</Link></p>;

export function Cart() {
  const { lines, change, remove } = useShop();
  if (!lines.length) return <Empty />;
  return (
    <>
      <h1>Your cart</h1>
      <div className="flex gap-6">
        <ul className="panel h-fit flex-1 divide-y">
          {lines.map((l) => (
            <li key={l.id} className="flex items-center gap-3 py-3">
              <div className="flex-1">{l.name} <p className="text-sm text-stone-500">{money(l.price)} each</p></div>
              <button className="rounded-full border p-1 disabled:opacity-30" disabled={l.qty === 1} onClick={() => change(l.id, -1)}><Minus size={16} /></button>
              <span>{l.qty}</span>
              <button className="rounded-full border p-1" onClick={() => change(l.id, 1)}><Plus size={16} /></button>
              <b className="w-20 text-right">{money(l.price * l.qty)}</b>
              <button className="text-stone-400 hover:text-red-600" onClick={() => remove(l.id)}><Trash2 size={18} /></button>
            </li>
          ))}
        </ul>
        <Summary><Link to="/checkout" className="btn w-full text-center">Checkout</Link></Summary>
      </div>
    </>
  );
}

export function Checkout() {
  const { lines, placeOrder } = useShop();
  const [errors, setErrors] = useState({});
  const [busy, setBusy] = useState(false);
  const [placed, setPlaced] = useState(null);

  function submit(e) {
    e.preventDefault();
    const data = Object.fromEntries(new FormData(e.target));
    const found = {};
    if (!data.name.trim()) found.name = 'Tell us who it is for';
    if (!/^\S+@\S+\.\S+$/.test(data.email)) found.email = 'Enter a valid email';
    if (!data.address.trim()) found.address = 'We need a delivery address';
    setErrors(found);
    if (Object.keys(found).length) return;
    setBusy(true);
    setTimeout(() => setPlaced(placeOrder(data)), 700);
  }

  if (placed) {
    return (
      <div className="panel py-12 text-center">
        <CircleCheck size={48} className="mx-auto mb-3 text-leaf" />
        <h1>Thank you, {placed.customer.name}</h1>
        <p>Order {placed.number} is confirmed. You will pay {money(placed.total)} on delivery.</p>
      </div>
    );
  }
  if (!lines.length) return <Empty />;
  return (
    <div className="flex gap-6">
      <form onSubmit={submit} className="panel flex-1 space-y-4">
        <h1>Delivery details</h1>
        {[['name', 'Full name'], ['email', 'Email'], ['address', 'Address']].map(([key, label]) => (
          <div key={key}>
            <label className="mb-1 block text-sm">{label}</label>
            <input name={key} className="field w-full" />
            {errors[key] && <p className="text-sm text-red-600">{errors[key]}</p>}
          </div>
        ))}
        <button className="btn" disabled={busy}>{busy ? 'Placing…' : 'Place order'}</button>
      </form>
      <Summary />
    </div>
  );
}

export function Orders() {
  const { orders } = useShop();
  return (
    <>
      <h1>My orders</h1>
      {!orders.length && <p className="text-stone-500">Nothing ordered yet.</p>}
      {orders.map((o) => (
        <section key={o.number} className="panel mb-3">
          <h3 className="flex justify-between font-bold"><span>{o.number} · {o.date}</span> <span>{money(o.total)}</span></h3>
          {o.lines.map((l) => <p key={l.id}>{l.qty} × {l.name}</p>)}
          <p className="mt-2 text-sm text-stone-500">To {o.customer.name}, {o.customer.address}</p>
        </section>
      ))}
    </>
  );
}
