import { FormEvent, useState } from 'react';
import { Enterprise, initialData, sum, usd } from './data';
import { Finance, Inventory, Production, SupplyChain } from './Modules';

const pages = ['Overview', 'Supply Chain Management', 'Production Planning', 'Inventory Management', 'Financial Management', 'Data Analysis & Reporting'];

function Login({ onLogin }: { onLogin: () => void }) {
  const [failed, setFailed] = useState(false);
  function submit(e: FormEvent<HTMLFormElement>) {
    e.preventDefault();
    const f = new FormData(e.currentTarget);
    if (f.get('username') === 'ingrid' && f.get('password') === 'erp2026') onLogin();
    else setFailed(true);
  }
  return <form onSubmit={submit} className="panel mx-auto mt-28 grid max-w-sm gap-4">
    <h1 className="text-2xl font-bold">Halvard Cycles ERP</h1>
    <label>Username<input name="username" /></label>
    <label>Password<input name="password" type="password" /></label>
    {failed && <p className="problem">Wrong username or password.</p>}
    <button className="btn">Log in</button>
    <p className="text-sm">Demo account: ingrid / erp2026</p>
  </form>;
}

const Tile = ({ name, value }: { name: string; value: string | number }) =>
  <div className="panel"><p>{name}</p><p className="text-2xl font-bold">{value}</p></div>;

export default function App() {
  const [loggedIn, setLoggedIn] = useState(localStorage.getItem('halvard.session') === 'ingrid');
  const [page, setPage] = useState(0);
  const [data, setData] = useState<Enterprise>(() => JSON.parse(localStorage.getItem('halvard.data') ?? 'null') ?? initialData);
  function save(patch: Partial<Enterprise>) {
    const next = { ...data, ...patch };
    localStorage.setItem('halvard.data', JSON.stringify(next));
    setData(next);
  }
  if (!loggedIn) return <Login onLogin={() => { localStorage.setItem('halvard.session', 'ingrid'); setLoggedIn(true); }} />;

  const income = sum(data.ledger.filter(l => l.type === 'Income').map(l => l.amount));
  const expense = sum(data.ledger.filter(l => l.type === 'Expense').map(l => l.amount));
  const stockValue = sum(data.stock.map(s => s.qty * s.unitCost));
  return <>
    <header className="bg-cadet px-6 pt-3 shadow">
      <div className="flex items-center gap-4">
        <h1 className="flex-1 text-xl font-bold">Halvard Cycles ERP</h1>
        <span>Ingrid Solheim</span>
        <button className="btn" onClick={() => { localStorage.removeItem('halvard.session'); setLoggedIn(false); }}>Log out</button>
      </div>
      <nav className="mt-2 flex flex-wrap">{pages.map((p, i) =>
        <button key={p} onClick={() => setPage(i)} className={`rounded-t px-4 py-2 ${i === page ? 'bg-turquoise font-semibold' : ''}`}>{p}</button>)}
      </nav>
    </header>
    <main className="mx-auto max-w-6xl p-6">
      <h2>{pages[page]}</h2>
      {page === 0 && <div className="grid gap-4 sm:grid-cols-3">
        <Tile name="Purchase orders" value={data.orders.length} />
        <Tile name="Production plans" value={data.plans.length} />
        <Tile name="Units in stock" value={sum(data.stock.map(s => s.qty))} />
        <Tile name="Total income" value={usd(income)} />
        <Tile name="Total expenses" value={usd(expense)} />
        <Tile name="Net profit" value={usd(income - expense)} />
      </div>}
      {page === 1 && <SupplyChain data={data} save={save} />}
      {page === 2 && <Production data={data} save={save} />}
      {page === 3 && <Inventory data={data} save={save} />}
      {page === 4 && <Finance data={data} save={save} />}
      {page === 5 && <>
        <h3>Real-time data analysis</h3>
        <div className="panel space-y-2">
          <p>Income {usd(income)}</p>
          <div className="h-4 rounded bg-white" style={{ width: `${income / Math.max(income, expense) * 100}%` }} />
          <p>Expenses {usd(expense)}</p>
          <div className="h-4 rounded bg-slate-700" style={{ width: `${expense / Math.max(income, expense) * 100}%` }} />
          <p>Profit margin {((income - expense) / income * 100).toFixed(1)}%</p>
        </div>
        <h3>Enterprise report</h3>
        <table>
          <thead><tr><th>Measure</th><th>Records covered</th><th>Total</th></tr></thead>
          <tbody>
            <tr><td>Purchasing cost</td><td>{data.orders.length}</td><td>{usd(sum(data.orders.map(o => o.cost)))}</td></tr>
            <tr><td>Units in production plans</td><td>{data.plans.length}</td><td>{sum(data.plans.map(p => p.units))}</td></tr>
            <tr><td>Inventory value</td><td>{data.stock.length}</td><td>{usd(stockValue)}</td></tr>
            <tr><td>Net profit</td><td>{data.ledger.length}</td><td>{usd(income - expense)}</td></tr>
          </tbody>
        </table>
      </>}
    </main>
  </>;
}
