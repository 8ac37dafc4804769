import { FormEvent, useState } from 'react';
import { ModuleProps, usd } from './data';

const whole = (text: string) => /^\d+$/.test(text);

export function SupplyChain({ data, save }: ModuleProps) {
  const [supplier, setSupplier] = useState('');
  const [material, setMaterial] = useState('');
  const [cost, setCost] = useState('');
  const [error, setError] = useState('');
  function add(e: FormEvent) {
    e.preventDefault();
    if (!supplier.trim() || !material.trim() || !(+cost > 0)) return setError('Supplier, material and a cost above zero are required.');
    save({ orders: [...data.orders, { supplier, material, cost: +cost, status: 'Ordered' }] });
    setSupplier(''); setMaterial(''); setCost(''); setError('');
  }
  return <>
    <form className="panel entry" onSubmit={add}>
      <label>Supplier<input value={supplier} onChange={e => setSupplier(e.target.value)} /></label>
      <label>Material<input value={material} onChange={e => setMaterial(e.target.value)} /></label>
      <label>Order cost<input type="number" step="0.01" value={cost} onChange={e => setCost(e.target.value)} /></label>
      <button className="btn">Add purchase order</button>
      {error && <p className="problem">{error}</p>}
    </form>
    <table>
      <thead><tr><th>Supplier</th><th>Material</th><th>Order cost</th><th>Status</th><th /></tr></thead>
      <tbody>{data.orders.map((o, i) => <tr key={i}>
        <td>{o.supplier}</td><td>{o.material}</td><td>{usd(o.cost)}</td><td>{o.status}</td>
        <td>{o.status === 'Ordered' && <button className="btn" onClick={() => save({ orders: data.orders.map(x => x === o ? { ...x, status: 'Received' } : x) })}>Receive</button>}</td>
      </tr>)}</tbody>
    </table>
  </>;
}

export function Production({ data, save }: ModuleProps) {
  const [draft, setDraft] = useState({ product: '', units: '', due: '' });
  const [error, setError] = useState('');
  function create(e: FormEvent) {
    e.preventDefault();
    if (!draft.product.trim() || !(+draft.units > 0) || !draft.due) return setError('Product, units above zero and a due date are required.');
    save({ plans: [...data.plans, { ...draft, units: +draft.units, status: 'Planned' }] });
    setDraft({ product: '', units: '', due: '' }); setError('');
  }
  return <>
    <form className="panel entry" onSubmit={create}>
      <label>Product<input value={draft.product} onChange={e => setDraft({ ...draft, product: e.target.value })} /></label>
      <label>Units<input type="number" value={draft.units} onChange={e => setDraft({ ...draft, units: e.target.value })} /></label>
      <label>Due date<input type="date" value={draft.due} onChange={e => setDraft({ ...draft, due: e.target.value })} /></label>
      <button className="btn">Create production plan</button>
      {error && <p className="problem">{error}</p>}
    </form>
    <table>
      <thead><tr><th>Product</th><th>Units</th><th>Due date</th><th>Status</th></tr></thead>
      <tbody>{data.plans.map((p, i) => <tr key={i}>
        <td>{p.product}</td><td>{p.units}</td><td>{p.due}</td>
        <td><select value={p.status} onChange={e => save({ plans: data.plans.map(x => x === p ? { ...x, status: e.target.value } : x) })}>
          <option>Planned</option><option>In progress</option><option>Completed</option>
        </select></td>
      </tr>)}</tbody>
    </table>
  </>;
}

export function Inventory({ data, save }: ModuleProps) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [error, setError] = useState('');
  function update(e: FormEvent, sku: string) {
    e.preventDefault();
    if (!whole(typed[sku] ?? '')) return setError('Enter a whole stock quantity of zero or more.');
    save({ stock: data.stock.map(s => s.sku === sku ? { ...s, qty: +typed[sku] } : s) });
    setTyped({ ...typed, [sku]: '' }); setError('');
  }
  return <>
    {error && <p className="problem mb-3">{error}</p>}
    <table>
      <thead><tr><th>SKU</th><th>Item</th><th>Stock quantity</th><th>Unit cost</th><th>Value</th><th>Change quantity</th></tr></thead>
      <tbody>{data.stock.map(s => <tr key={s.sku}>
        <td>{s.sku}</td><td>{s.name}</td><td>{s.qty}</td><td>{usd(s.unitCost)}</td><td>{usd(s.qty * s.unitCost)}</td>
        <td><form className="flex gap-2" onSubmit={e => update(e, s.sku)}>
          <input type="number" className="w-36" placeholder="New quantity" value={typed[s.sku] ?? ''} onChange={e => setTyped({ ...typed, [s.sku]: e.target.value })} />
          <button className="btn">Update stock</button>
        </form></td>
      </tr>)}</tbody>
    </table>
  </>;
}

export function Finance({ data, save }: ModuleProps) {
  const blank = { description: '', type: 'Income', amount: '', date: new Date().toISOString().slice(0, 10) };
  const [row, setRow] = useState(blank);
  const [error, setError] = useState('');
  function record(e: FormEvent) {
    e.preventDefault();
    if (!row.description.trim() || !(+row.amount > 0) || !row.date) return setError('Description, an amount above zero and a date are required.');
    save({ ledger: [...data.ledger, { ...row, amount: +row.amount }] });
    setRow(blank); setError('');
  }
  return <>
    <form className="panel entry" onSubmit={record}>
      <label>Description<input value={row.description} onChange={e => setRow({ ...row, description: e.target.value })} /></label>
      <label>Type<select value={row.type} onChange={e => setRow({ ...row, type: e.target.value })}><option>Income</option><option>Expense</option></select></label>
      <label>Amount<input type="number" step="0.01" value={row.amount} onChange={e => setRow({ ...row, amount: e.target.value })} /></label>
      <label>Date<input type="date" value={row.date} onChange={e => setRow({ ...row, date: e.target.value })} /></label>
      <button className="btn">Add financial record</button>
      {error && <p className="problem">{error}</p>}
    </form>
    <table>
      <thead><tr><th>Date</th><th>Description</th><th>Type</th><th>Amount</th></tr></thead>
      <tbody>{data.ledger.map((l, i) => <tr key={i}><td>{l.date}</td><td>{l.description}</td><td>{l.type}</td><td>{usd(l.amount)}</td></tr>)}</tbody>
    </table>
  </>;
}
