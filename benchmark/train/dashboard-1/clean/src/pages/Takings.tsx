import { FormEvent, useState } from "react";
import { Download, Pencil, Plus, Trash2 } from "lucide-react";
import { toast } from "sonner";
import { Badge, Button, Card, Dialog, Field, Input, Select } from "@/components/ui";
import { money, SERVICES, sum, Taking, useShop } from "@/lib/store";

function TakingForm({ entry, onClose }: { entry: Taking; onClose: () => void }) {
  const save = useShop((s) => s.save);
  const [form, setForm] = useState({ ...entry, amount: entry.id ? String(entry.amount) : "" });
  const [errors, setErrors] = useState<Record<string, string>>({});
  const submit = (e: FormEvent) => {
    e.preventDefault();
    const found: Record<string, string> = {};
    if (!form.note.trim()) found.note = "Enter a description";
    if (!form.date) found.date = "Pick a date";
    if (!(Number(form.amount) > 0)) found.amount = "Amount must be more than zero";
    setErrors(found);
    if (Object.keys(found).length) return;
    save({ ...form, note: form.note.trim(), amount: Number(form.amount) });
    toast.success("Entry saved");
    onClose();
  };
  return (
    <Dialog title={entry.id ? "Edit entry" : "New entry"} onClose={onClose}>
      <form onSubmit={submit} className="space-y-4">
        <Field label="Description" error={errors.note}><Input name="note" value={form.note} onChange={(e) => setForm({ ...form, note: e.target.value })} /></Field>
        <Field label="Service"><Select value={form.service} options={SERVICES} onChange={(service) => setForm({ ...form, service })} /></Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label="Date" error={errors.date}><Input type="date" value={form.date} onChange={(e) => setForm({ ...form, date: e.target.value })} /></Field>
          <Field label="Amount (£)" error={errors.amount}><Input type="number" step="0.01" value={form.amount} onChange={(e) => setForm({ ...form, amount: e.target.value })} /></Field>
        </div>
        <div className="flex justify-end gap-2"><Button type="button" variant="outline" onClick={onClose}>Cancel</Button><Button type="submit">Save entry</Button></div>
      </form>
    </Dialog>
  );
}

export default function Takings() {
  const { takings, remove } = useShop();
  const [service, setService] = useState("All services");
  const [editing, setEditing] = useState<Taking | null>(null);
  const [deleting, setDeleting] = useState<Taking | null>(null);
  const rows = takings.filter((t) => service === "All services" || t.service === service).sort((a, b) => b.date.localeCompare(a.date));
  const exportCsv = () => {
    const lines = rows.map((t) => [t.date, `"${t.note.replace(/"/g, '""')}"`, t.service, t.amount.toFixed(2)].join(","));
    const a = document.createElement("a");
    a.href = URL.createObjectURL(new Blob([["Date,Description,Service,Amount", ...lines].join("\n")], { type: "text/csv" }));
    a.download = "takings.csv";
    a.click();
  };
  const add = () => setEditing({ id: 0, note: "", service: SERVICES[0], date: new Date().toISOString().slice(0, 10), amount: 0 });
  return (
    <>
      <div className="flex items-center gap-3">
        <h1 className="mr-auto text-2xl font-bold">Takings</h1>
        <Select className="w-44" value={service} onChange={setService} options={["All services", ...SERVICES]} />
        <Button variant="outline" onClick={exportCsv}><Download />Export CSV</Button>
        <Button onClick={add}><Plus />Record takings</Button>
      </div>
      <Card>
        <table className="w-full text-left text-sm [&_td]:py-2">
          <thead className="text-slate-500"><tr><th>Date</th><th>Description</th><th>Service</th><th>Amount</th><th /></tr></thead>
          <tbody>
            {rows.map((t) => (
              <tr key={t.id} className="border-t">
                <td>{t.date}</td><td className="font-medium">{t.note}</td><td><Badge>{t.service}</Badge></td><td>{money(t.amount)}</td>
                <td className="text-right"><Button variant="icon" onClick={() => setEditing(t)}><Pencil /></Button><Button variant="icon" onClick={() => setDeleting(t)}><Trash2 /></Button></td>
              </tr>
            ))}
          </tbody>
          <tfoot className="border-t font-bold"><tr><td colSpan={3}>Total</td><td>{money(sum(rows))}</td></tr></tfoot>
        </table>
        {!rows.length && <p className="py-6 text-center text-slate-500">No entries to show.</p>}
      </Card>
      {editing && <TakingForm entry={editing} onClose={() => setEditing(null)} />}
      {deleting && (
        <Dialog title="Delete this entry?" onClose={() => setDeleting(null)}>
          <p className="text-sm">“{deleting.note}” will be taken off the books.</p>
          <div className="flex justify-end gap-2">
            <Button variant="outline" onClick={() => setDeleting(null)}>Keep it</Button>
            <Button className="bg-red-600" onClick={() => { remove(deleting.id); setDeleting(null); toast("Entry deleted"); }}>Delete</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
