import { useState } from 'react';
import { Download, Leaf, Pencil, Plus, Trash2 } from 'lucide-react';
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { Toaster, toast } from 'sonner';
import { Button, Card, Dialog, Field, Input, Select, Tabs, TabsContent, TabsList, TabsTrigger } from './components/ui.jsx';
import { ENTRIES, KITCHENS, cost, euro, kilos, weight } from './data.js';
import { useStored } from './useStored.js';

const today = () => new Date().toISOString().slice(0, 10);

function Overview({ entries, limit }) {
  const rows = KITCHENS.map((name) => {
    const own = entries.filter((e) => e.kitchen === name);
    return { name, kg: weight(own), cost: cost(own) };
  });
  const stats = [['Total waste', kilos(weight(entries))], ['Total cost', euro(cost(entries))], ['Entries', entries.length], ['Waste limit', kilos(limit)]];
  return (
    <div className="grid grid-cols-4 gap-4">
      {weight(entries) > limit && <p className="col-span-4 rounded-lg bg-red-100 p-3 text-red-800">Waste is over the limit by {kilos(weight(entries) - limit)}.</p>}
      {stats.map(([label, value]) => (
        <Card key={label}><p className="text-sm text-slate-500">{label}</p><p className="text-3xl font-bold">{value}</p></Card>
      ))}
      <Card className="col-span-2">
        <h2 className="mb-4 font-semibold">Kilograms by kitchen</h2>
        <ResponsiveContainer height={280}>
          <BarChart data={rows}>
            <CartesianGrid vertical={false} /><XAxis dataKey="name" /><YAxis /><Tooltip />
            <Bar dataKey="kg" fill="#4d7c0f" radius={4} />
          </BarChart>
        </ResponsiveContainer>
      </Card>
      <Card className="col-span-2">
        <h2 className="mb-4 font-semibold">Cost by kitchen</h2>
        <ul className="divide-y">
          {rows.map((r) => <li key={r.name} className="flex justify-between py-4"><span>{r.name}</span><b>{euro(r.cost)}</b></li>)}
        </ul>
      </Card>
    </div>
  );
}

function EntryForm({ entry, onSave, onClose }) {
  const [form, setForm] = useState({ food: '', kitchen: KITCHENS[0], kg: '', rate: '', date: today(), ...entry });
  const [error, setError] = useState('');
  const bind = (name) => ({ name, value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) });
  function submit(event) {
    event.preventDefault();
    const next = { ...form, food: form.food.trim(), kg: Number(form.kg), rate: Number(form.rate) };
    if (!next.food || !next.date) return setError('Food and date are required.');
    if (next.kg <= 0) return setError('Weight must be above zero.');
    if (next.rate <= 0) return setError('Cost per kg must be above zero.');
    onSave(next);
  }
  return (
    <Dialog title={entry.id ? 'Edit entry' : 'New waste entry'} onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <Field label="Food"><Input {...bind('food')} /></Field>
        <Field label="Kitchen"><Select options={KITCHENS} value={form.kitchen} onValueChange={(kitchen) => setForm({ ...form, kitchen })} /></Field>
        <Field label="Weight (kg)"><Input type="number" step="any" {...bind('kg')} /></Field>
        <Field label="Cost per kg (€)"><Input type="number" step="any" {...bind('rate')} /></Field>
        <Field label="Date"><Input type="date" {...bind('date')} /></Field>
        {error && <p className="text-sm text-red-600">{error}</p>}
        <Button>Save entry</Button>
      </form>
    </Dialog>
  );
}

function Log({ entries, setEntries }) {
  const [kitchen, setKitchen] = useState('All kitchens');
  const [editing, setEditing] = useState(null);
  const [deleting, setDeleting] = useState(null);
  const shown = entries.filter((e) => kitchen === 'All kitchens' || e.kitchen === kitchen);

  function save(entry) {
    setEntries(entry.id ? entries.map((e) => (e.id === entry.id ? entry : e)) : [{ ...entry, id: Math.max(0, ...entries.map((e) => e.id)) + 1 }, ...entries]);
    setEditing(null);
    toast.success('Entry saved');
  }
  function remove() {
    setEntries(entries.filter((e) => e.id !== deleting.id));
    setDeleting(null);
  }
  function exportCsv() {
    const lines = shown.map((e) => [e.date, `"${e.food.replaceAll('"', '""')}"`, e.kitchen, e.kg, e.rate].join(','));
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([['date,food,kitchen,kg,cost_per_kg', ...lines].join('\n')], { type: 'text/csv' }));
    link.download = 'waste-log.csv';
    link.click();
  }
  return (
    <Card>
      <div className="mb-4 flex gap-2">
        <Select className="mr-auto w-48" options={['All kitchens', ...KITCHENS]} value={kitchen} onValueChange={setKitchen} />
        <Button variant="outline" onClick={exportCsv}><Download size={16} />Export CSV</Button>
        <Button onClick={() => setEditing({})}><Plus size={16} />Add entry</Button>
      </div>
      <table className="w-full text-left text-sm">
        <thead className="text-slate-500"><tr>{['Date', 'Food', 'Kitchen', 'Weight', 'Per kg', 'Cost', ''].map((h) => <th key={h} className="py-2">{h}</th>)}</tr></thead>
        <tbody>
          {shown.map((e) => (
            <tr key={e.id} className="border-t">
              <td>{e.date}</td><td className="font-medium">{e.food}</td><td>{e.kitchen}</td>
              <td>{kilos(e.kg)}</td><td>{euro(e.rate)}</td><td>{euro(e.kg * e.rate)}</td>
              <td className="py-1 text-right">
                <Button variant="ghost" onClick={() => setEditing(e)}><Pencil size={16} /></Button>
                <Button variant="ghost" onClick={() => setDeleting(e)}><Trash2 size={16} /></Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!shown.length && <p className="py-6 text-center text-slate-500">Nothing logged.</p>}
      {editing && <EntryForm entry={editing} onSave={save} onClose={() => setEditing(null)} />}
      {deleting && (
        <Dialog title={`Delete ${deleting.food}?`} onClose={() => setDeleting(null)}>
          <div className="flex justify-end gap-2">
            <Button variant="outline" onClick={() => setDeleting(null)}>Cancel</Button>
            <Button className="bg-red-600" onClick={remove}>Delete</Button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}

function Settings({ limit, setLimit }) {
  const [value, setValue] = useState(limit);
  function submit(event) {
    event.preventDefault();
    if (!(Number(value) > 0)) return toast.error('The limit must be above zero');
    setLimit(Number(value));
    toast.success('Limit updated');
  }
  return (
    <Card className="max-w-sm">
      <form onSubmit={submit} className="grid gap-3">
        <Field label="Waste limit (kg)"><Input name="limit" type="number" step="any" value={value} onChange={(e) => setValue(e.target.value)} /></Field>
        <Button>Update limit</Button>
      </form>
    </Card>
  );
}

export default function App() {
  const [entries, setEntries] = useStored('scrapwise.entries', ENTRIES);
  const [limit, setLimit] = useStored('scrapwise.limit', 60);
  return (
    <div className="min-h-screen bg-stone-50 text-slate-900">
      <header className="flex items-center gap-2 border-b bg-white px-10 py-4">
        <Leaf className="text-primary" /><h1 className="text-xl font-bold">Scrapwise</h1>
        <span className="ml-auto text-sm text-slate-500">Hotel Belvedere kitchens</span>
      </header>
      <Tabs defaultValue="overview" className="mx-auto max-w-6xl p-6">
        <TabsList>
          <TabsTrigger value="overview">Overview</TabsTrigger>
          <TabsTrigger value="log">Waste log</TabsTrigger>
          <TabsTrigger value="settings">Settings</TabsTrigger>
        </TabsList>
        <TabsContent value="overview"><Overview entries={entries} limit={limit} /></TabsContent>
        <TabsContent value="log"><Log entries={entries} setEntries={setEntries} /></TabsContent>
        <TabsContent value="settings"><Settings limit={limit} setLimit={setLimit} /></TabsContent>
      </Tabs>
      <Toaster />
    </div>
  );
}
