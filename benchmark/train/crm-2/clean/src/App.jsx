import { useEffect, useState } from 'react';
import { ChevronDown, Columns3, Pencil, Plus, Search, Send, Target, Trash2, Users, X } from 'lucide-react';
import { INVESTORS, STAGES, TARGET, money } from './data.js';

const total = (list) => list.reduce((n, i) => n + i.amount, 0);
const Badge = ({ stage }) => (
  <span className={`rounded-full px-2 py-1 text-xs ${stage === 'Committed' ? 'bg-emerald-100 text-emerald-700' : 'bg-violet-100 text-violet-700'}`}>{stage}</span>
);

function StagePicker({ value, onChange }) {
  const [open, setOpen] = useState(false);
  return (
    <div className="relative">
      <div className="field flex cursor-pointer items-center justify-between" onClick={() => setOpen(!open)}>{value}<ChevronDown size={16} /></div>
      {open && (
        <ul className="absolute z-10 mt-1 w-full rounded-lg border bg-white text-sm shadow-lg">
          {STAGES.map((s) => (
            <li key={s} className="cursor-pointer px-3 py-2 hover:bg-violet-50" onClick={() => { onChange(s); setOpen(false); }}>{s}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function InvestorForm({ investor, onSave, onClose }) {
  const [form, setForm] = useState(investor);
  const [errors, setErrors] = useState({});
  const submit = () => {
    const found = {};
    if (!form.name.trim()) found.name = 'Name is required';
    if (!form.firm.trim()) found.firm = 'Firm is required';
    if (!/^\S+@\S+\.\S+$/.test(form.email)) found.email = 'Enter a valid email';
    if (!(Number(form.amount) > 0)) found.amount = 'Enter an amount above zero';
    setErrors(found);
    if (!Object.keys(found).length) onSave({ ...form, amount: Number(form.amount) });
  };
  return (
    <div className="fixed inset-0 z-20 flex items-center justify-center bg-black/40">
      <div className="card w-96 space-y-3">
        <div className="flex justify-between font-semibold">{form.id ? 'Edit investor' : 'New investor'}<X className="cursor-pointer" size={18} onClick={onClose} /></div>
        {[['name', 'Full name'], ['firm', 'Firm'], ['email', 'Email'], ['amount', 'Check size ($)']].map(([key, label]) => (
          <div key={key}>
            <div className="mb-1 text-xs text-slate-500">{label}</div>
            <input className="field" name={key} type={key === 'amount' ? 'number' : 'text'} value={form[key]} onChange={(e) => setForm({ ...form, [key]: e.target.value })} />
            {errors[key] && <p className="text-xs text-red-600">{errors[key]}</p>}
          </div>
        ))}
        <div className="btn" onClick={submit}>Save</div>
      </div>
    </div>
  );
}

function Drawer({ investor, onChange, onEdit, onDelete, onClose }) {
  const [text, setText] = useState('');
  const addNote = () => {
    if (!text.trim()) return;
    onChange({ ...investor, notes: [{ date: new Date().toISOString().slice(0, 10), text }, ...investor.notes] }, 'Note added');
    setText('');
  };
  return (
    <aside className="w-80 shrink-0 space-y-4 border-l bg-white p-5">
      <div className="flex items-center gap-3 text-slate-500">
        <h2 className="flex-1 text-lg font-semibold text-slate-900">{investor.name}</h2>
        <button onClick={onEdit}><Pencil size={17} /></button>
        <button onClick={onDelete}><Trash2 size={17} /></button>
        <button onClick={onClose}><X size={17} /></button>
      </div>
      <div className="text-sm text-slate-600"><p>{investor.firm}</p><p>{investor.email}</p><p className="mt-2 text-2xl font-bold text-slate-900">{money(investor.amount)}</p></div>
      <div className="text-xs text-slate-500">Stage</div>
      <StagePicker value={investor.stage} onChange={(stage) => onChange({ ...investor, stage }, `Moved to ${stage}`)} />
      <h3 className="font-medium">Meeting notes</h3>
      <div className="flex gap-2">
        <input className="field" placeholder="Add a note…" value={text} onChange={(e) => setText(e.target.value)} onKeyDown={(e) => e.key === 'Enter' && addNote()} />
        <button className="btn" onClick={addNote}><Send size={15} /></button>
      </div>
      {investor.notes.map((n, i) => (
        <div key={i} className="rounded-lg bg-slate-50 p-3 text-sm"><div className="text-xs text-slate-400">{n.date}</div>{n.text}</div>
      ))}
    </aside>
  );
}

function Directory({ investors, onOpen }) {
  const [query, setQuery] = useState('');
  const rows = investors.filter((i) => `${i.name} ${i.firm}`.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <>
      <div className="relative mb-4">
        <Search size={16} className="absolute left-3 top-3 text-slate-400" />
        <input className="field !pl-9" placeholder="Search name or firm" value={query} onChange={(e) => setQuery(e.target.value)} />
      </div>
      <section className="space-y-2">
        {rows.map((i) => (
          <div key={i.id} className="card flex cursor-pointer items-center gap-4 hover:border-violet-300" onClick={() => onOpen(i.id)}>
            <div className="flex h-10 w-10 items-center justify-center rounded-full bg-violet-600 text-white">{i.name[0]}</div>
            <div className="flex-1"><div className="font-medium">{i.name}</div><div className="text-sm text-slate-500">{i.firm}</div></div>
            <div>{money(i.amount)}</div>
            <div className="w-24 text-right"><Badge stage={i.stage} /></div>
          </div>
        ))}
        {!rows.length && <p className="text-slate-500">No investors found.</p>}
      </section>
    </>
  );
}

function Pipeline({ investors, onOpen }) {
  return (
    <div className="grid grid-cols-4 gap-3">
      {STAGES.map((stage) => {
        const list = investors.filter((i) => i.stage === stage);
        return (
          <section key={stage} className="space-y-2 rounded-xl bg-slate-100 p-3">
            <h3 className="font-semibold">{stage} ({list.length})</h3>
            <p className="text-sm text-slate-500">{money(total(list))}</p>
            {list.map((i) => (
              <div key={i.id} className="card cursor-pointer text-sm" onClick={() => onOpen(i.id)}>
                <div className="font-medium">{i.name}</div><div className="text-slate-500">{i.firm}</div>{money(i.amount)}
              </div>
            ))}
          </section>
        );
      })}
    </div>
  );
}

function Round({ investors }) {
  const committed = investors.filter((i) => i.stage === 'Committed');
  const raised = total(committed);
  return (
    <div className="space-y-4">
      <div className="grid grid-cols-3 gap-4">
        {[['Target', TARGET], ['Raised', raised], ['Still to raise', Math.max(0, TARGET - raised)]].map(([label, n]) => (
          <div key={label} className="card"><div className="text-sm text-slate-500">{label}</div><div className="text-2xl font-bold">{money(n)}</div></div>
        ))}
      </div>
      <div className="h-4 overflow-hidden rounded-full bg-slate-200"><div className="h-full bg-violet-600" style={{ width: `${(raised / TARGET) * 100}%` }} /></div>
      <div className="card">
        <h3 className="mb-2 font-semibold">Commitments</h3>
        {committed.map((i) => <div key={i.id} className="flex justify-between border-t py-2 text-sm"><span>{i.name}</span><span>{money(i.amount)}</span></div>)}
      </div>
    </div>
  );
}

export default function App() {
  const [investors, setInvestors] = useState(() => JSON.parse(localStorage.getItem('roundtable')) || INVESTORS);
  const [view, setView] = useState('Investors');
  const [openId, setOpenId] = useState(null);
  const [draft, setDraft] = useState(null);
  const [toast, setToast] = useState('');
  useEffect(() => localStorage.setItem('roundtable', JSON.stringify(investors)), [investors]);
  useEffect(() => {
    const timer = setTimeout(() => setToast(''), 2500);
    return () => clearTimeout(timer);
  }, [toast]);

  const current = investors.find((i) => i.id === openId);
  const update = (next, message) => {
    setInvestors(investors.map((i) => (i.id === next.id ? next : i)));
    setToast(message);
  };
  const save = (form) => {
    if (form.id) update(form, 'Changes saved');
    else {
      setInvestors([{ ...form, id: Date.now() }, ...investors]);
      setToast('Investor added');
    }
    setDraft(null);
  };
  const remove = () => {
    if (!window.confirm(`Remove ${current.name}?`)) return;
    setInvestors(investors.filter((i) => i.id !== openId));
    setToast('Investor removed');
  };

  return (
    <div className="flex min-h-screen bg-slate-50 text-slate-900">
      <nav className="w-48 shrink-0 space-y-1 bg-violet-950 p-4 text-violet-100">
        <div className="mb-6 px-3 text-xl font-bold text-white">Roundtable</div>
        {[['Investors', Users], ['Pipeline', Columns3], ['Seed round', Target]].map(([name, Icon]) => (
          <div key={name} onClick={() => { setView(name); setOpenId(null); }} className={`flex cursor-pointer items-center gap-2 rounded-lg px-3 py-2 ${view === name ? 'bg-violet-600' : 'hover:bg-violet-900'}`}><Icon size={17} />{name}</div>
        ))}
      </nav>
      <main className="min-w-0 flex-1 p-8">
        <header className="mb-6 flex items-center justify-between">
          <h1 className="text-2xl font-bold">{view}</h1>
          <button className="btn" onClick={() => setDraft({ name: '', firm: '', email: '', amount: '', stage: 'Intro', notes: [] })}><Plus size={18} /></button>
        </header>
        {view === 'Investors' && <Directory investors={investors} onOpen={setOpenId} />}
        {view === 'Pipeline' && <Pipeline investors={investors} onOpen={setOpenId} />}
        {view === 'Seed round' && <Round investors={investors} />}
      </main>
      {current && <Drawer key={current.id} investor={current} onChange={update} onEdit={() => setDraft(current)} onDelete={remove} onClose={() => setOpenId(null)} />}
      {draft && <InvestorForm investor={draft} onSave={save} onClose={() => setDraft(null)} />}
      {toast && <div className="fixed bottom-6 left-1/2 -translate-x-1/2 rounded-lg bg-slate-900 px-4 py-2 text-sm text-white">{toast}</div>}
    </div>
  );
}
