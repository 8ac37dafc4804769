import { useState } from 'react';
import { motion } from 'framer-motion';
import { Beaker, CheckCircle, Droplets, FlaskConical, Gauge, Loader2, Minus, Plus, Shield, ShoppingBasket, Trash2, X } from 'lucide-react';
import { grants, inStock, money, productOf, products, spent, totals, useShop } from './store';

const icons = { Glassware: Beaker, Safety: Shield, Solvents: Droplets, Equipment: Gauge };
const sorters = {
  Featured: () => 0,
  'Price: low to high': (a, b) => a.price - b.price,
  'Price: high to low': (a, b) => b.price - a.price,
};

function AddButton({ product }) {
  const { add, basket, orders } = useShop();
  const held = basket.find((l) => l.id === product.id)?.qty ?? 0;
  const full = held >= inStock(orders, product);
  return <button className="btn w-full mt-3" disabled={full} onClick={() => add(product.id)}>{full ? 'No more in stock' : 'Add to basket'}</button>;
}

function Catalogue() {
  const orders = useShop((s) => s.orders);
  const [query, setQuery] = useState('');
  const [group, setGroup] = useState('All');
  const [sort, setSort] = useState('Featured');
  const [open, setOpen] = useState(null);
  const shown = products.filter((p) => (group === 'All' || p.group === group) && p.name.toLowerCase().includes(query.trim().toLowerCase())).sort(sorters[sort]);
  return (
    <>
      <h1>Laboratory supplies, delivered to your bench</h1>
      <div className="flex flex-wrap gap-2 mb-5">
        <input className="field flex-1" placeholder="Search the catalogue" value={query} onChange={(e) => setQuery(e.target.value)} />
        {['All', ...Object.keys(icons)].map((g) => (
          <button key={g} onClick={() => setGroup(g)} className={`rounded-full px-4 border ${g === group ? 'bg-teal-700 text-white' : 'bg-white'}`}>{g}</button>
        ))}
        <select className="field" value={sort} onChange={(e) => setSort(e.target.value)}>{Object.keys(sorters).map((s) => <option key={s}>{s}</option>)}</select>
      </div>
      <div className="grid sm:grid-cols-2 lg:grid-cols-4 gap-4">
        {shown.map((p) => {
          const Icon = icons[p.group];
          return (
            <motion.article key={p.id} whileHover={{ y: -3 }} className="panel">
              <div className="h-24 rounded-lg bg-teal-50 text-teal-700 grid place-items-center mb-3"><Icon size={44} /></div>
              <h3 className="font-semibold cursor-pointer hover:underline" onClick={() => setOpen(p)}>{p.name}</h3>
              <p className="text-sm text-slate-500">{p.group} · {inStock(orders, p)} in stock</p>
              <p className="text-lg font-bold">{money(p.price)} <span className="text-xs font-normal">ex VAT</span></p>
              <AddButton product={p} />
            </motion.article>
          );
        })}
      </div>
      {!shown.length && <p className="panel text-center">Nothing in the catalogue matches.</p>}
      {open && (
        <div className="fixed inset-0 bg-black/40 grid place-items-center" onClick={() => setOpen(null)}>
          <motion.section initial={{ scale: 0.95 }} animate={{ scale: 1 }} className="panel w-96" onClick={(e) => e.stopPropagation()}>
            <button className="float-right" onClick={() => setOpen(null)}><X /></button>
            <h2 className="text-xl font-bold">{open.name}</h2>
            <p className="my-3">{open.text}</p>
            <p>{money(open.price)} ex VAT · {inStock(orders, open)} in stock</p>
            <AddButton product={open} />
          </motion.section>
        </div>
      )}
    </>
  );
}

function Summary({ children }) {
  const sums = totals(useShop((s) => s.basket));
  return (
    <aside className="panel w-80 h-fit space-y-2">
      <p className="flex justify-between">Subtotal <span>{money(sums.subtotal)}</span></p>
      <p className="flex justify-between">VAT (20%) <span>{money(sums.vat)}</span></p>
      <p className="flex justify-between font-bold border-t pt-2">Total <span>{money(sums.total)}</span></p>
      {children}
    </aside>
  );
}

function Basket({ go }) {
  const { basket, orders, setQty, remove } = useShop();
  if (!basket.length) return <p className="panel text-center">Your basket is empty.</p>;
  return (
    <>
      <h1>Your basket</h1>
      <div className="flex gap-5">
        <ul className="panel flex-1 divide-y h-fit">
          {basket.map((l) => {
            const p = productOf(l.id);
            return (
              <li key={l.id} className="flex items-center gap-3 py-3">
                <div className="flex-1"><b>{p.name}</b><p className="text-sm text-slate-500">{money(p.price)} each</p></div>
                <button className="step" disabled={l.qty < 2} onClick={() => setQty(l.id, l.qty - 1)}><Minus size={16} /></button>
                <span>{l.qty}</span>
                <button className="step" disabled={l.qty >= inStock(orders, p)} onClick={() => setQty(l.id, l.qty + 1)}><Plus size={16} /></button>
                <span className="w-24 text-right">{money(p.price * l.qty)}</span>
                <button className="text-rose-600" onClick={() => remove(l.id)}><Trash2 size={18} /></button>
              </li>
            );
          })}
        </ul>
        <Summary><button className="btn w-full" onClick={() => go('Checkout')}>Check out</button></Summary>
      </div>
    </>
  );
}

function Checkout({ go }) {
  const { basket, orders, place } = useShop();
  const [form, setForm] = useState({ name: '', email: '', room: '', grant: grants[0].code });
  const [errors, setErrors] = useState({});
  const [busy, setBusy] = useState(false);
  const [placed, setPlaced] = useState('');
  const left = (g) => g.budget - spent(orders, g.code);
  function submit(e) {
    e.preventDefault();
    const found = {};
    if (!form.name.trim()) found.name = 'Enter your name';
    if (!/^\S+@\S+\.\S+$/.test(form.email)) found.email = 'Enter a valid email address';
    if (!form.room.trim()) found.room = 'Enter the delivery room';
    if (totals(basket).total > left(grants.find((g) => g.code === form.grant))) found.grant = 'This grant does not have enough left';
    setErrors(found);
    if (Object.keys(found).length) return;
    setBusy(true);
    setTimeout(() => setPlaced(place(form)), 900);
  }
  const bind = (key) => ({ name: key, value: form[key], className: 'field w-full mt-1', onChange: (e) => setForm({ ...form, [key]: e.target.value }) });
  if (placed) {
    return (
      <div className="panel text-center space-y-3">
        <CheckCircle className="mx-auto text-teal-700" size={48} />
        <h1>Order {placed} confirmed</h1>
        <button className="btn" onClick={() => go('Orders')}>View my orders</button>
      </div>
    );
  }
  return (
    <form onSubmit={submit} noValidate className="flex gap-5">
      <div className="panel flex-1 space-y-4">
        <h1>Checkout</h1>
        {[['name', 'Your name'], ['email', 'Email'], ['room', 'Delivery room']].map(([key, label]) => (
          <label key={key} className="block">{label}<input {...bind(key)} /><small className="text-rose-600">{errors[key]}</small></label>
        ))}
        <label className="block">Charge to grant
          <select {...bind('grant')}>{grants.map((g) => <option key={g.code} value={g.code}>{g.code} {g.title} ({money(left(g))} left)</option>)}</select>
          <small className="text-rose-600">{errors.grant}</small>
        </label>
      </div>
      <Summary><button className="btn w-full" disabled={busy}>{busy ? <Loader2 className="animate-spin mx-auto" /> : 'Place order'}</button></Summary>
    </form>
  );
}

function Orders() {
  const { orders, cancel } = useShop();
  return (
    <>
      <h1>Order history</h1>
      {orders.map((o) => (
        <article key={o.no} className="panel mb-3 flex gap-6 items-center">
          <div className="flex-1">
            <h3 className="font-bold">{o.no} <span className="ml-2 text-xs rounded-full bg-slate-100 px-2 py-1">{o.status}</span></h3>
            <p className="text-sm text-slate-500">{o.date} · {o.name} · Room {o.room} · {o.grant}</p>
            {o.lines.map((l) => <p key={l.id}>{l.qty} × {productOf(l.id).name}</p>)}
          </div>
          {o.status === 'Awaiting picking' && <button className="text-rose-600" onClick={() => confirm(`Cancel order ${o.no}?`) && cancel(o.no)}>Cancel order</button>}
          <b>{money(totals(o.lines).total)} inc VAT</b>
        </article>
      ))}
    </>
  );
}

function Grants() {
  const orders = useShop((s) => s.orders);
  return (
    <>
      <h1>Grant balances</h1>
      <div className="grid md:grid-cols-3 gap-4">
        {grants.map((g) => {
          const used = spent(orders, g.code);
          return (
            <article key={g.code} className="panel">
              <h3 className="font-bold">{g.title}</h3>
              <p className="text-sm text-slate-500">{g.code} · Budget {money(g.budget)}</p>
              <div className="h-2 bg-slate-200 rounded my-3"><motion.div className="h-2 bg-teal-600 rounded" initial={{ width: 0 }} animate={{ width: `${(used / g.budget) * 100}%` }} /></div>
              <p>Spent {money(used)}</p>
              <p className="font-semibold">Remaining {money(g.budget - used)}</p>
            </article>
          );
        })}
      </div>
    </>
  );
}

const pages = { Catalogue, Basket, Checkout, Orders, Grants };

export default function App() {
  const [page, go] = useState('Catalogue');
  const count = useShop((s) => s.basket.reduce((n, l) => n + l.qty, 0));
  const Page = pages[page];
  return (
    <>
      <header className="bg-teal-800 text-white px-8 py-4 flex items-center gap-3">
        <FlaskConical /><b className="flex-1 text-lg">Aldermoor University Science Stores</b>
        <nav className="flex gap-6 items-center">
          {['Catalogue', 'Orders', 'Grants'].map((p) => <button key={p} className={p === page ? 'underline underline-offset-8' : ''} onClick={() => go(p)}>{p}</button>)}
          <button className="flex gap-1" title="Basket" onClick={() => go('Basket')}><ShoppingBasket /><span className="bg-amber-400 text-slate-900 rounded-full px-2">{count}</span></button>
        </nav>
      </header>
      <main className="max-w-6xl mx-auto p-8"><Page go={go} /></main>
    </>
  );
}
