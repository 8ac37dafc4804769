import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import { Card } from "@/components/ui";
import { money, SERVICES, sum, useShop } from "@/lib/store";

export default function Overview() {
  const { takings, machines, target } = useShop();
  const total = sum(takings);
  const byService = SERVICES.map((name) => ({ name, amount: sum(takings.filter((t) => t.service === name)) }));
  const stats = [
    ["Total takings", money(total)],
    ["Entries", takings.length],
    ["Machines in service", machines.filter((m) => m.working).length],
    ["Takings target", money(target)],
  ];
  return (
    <>
      <h1 className="text-2xl font-bold">Overview</h1>
      <section className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {stats.map(([label, value]) => <Card key={label}><p className="text-sm text-slate-500">{label}</p><p className="text-2xl font-bold">{value}</p></Card>)}
      </section>
      <Card>
        <p className="mb-2 text-sm font-medium">{Math.round((total / target) * 100)}% of target reached</p>
        <div className="h-3 rounded-full bg-slate-100"><div className="h-3 rounded-full bg-primary" style={{ width: `${Math.min(100, (total / target) * 100)}%` }} /></div>
      </Card>
      <div className="grid gap-4 lg:grid-cols-3">
        <Card className="lg:col-span-2">
          <h2 className="mb-4 font-semibold">Takings by service</h2>
          <ResponsiveContainer height={300}>
            <BarChart data={byService}><CartesianGrid vertical={false} /><XAxis dataKey="name" /><YAxis /><Tooltip formatter={(v: number) => money(v)} /><Bar dataKey="amount" fill="#0b7d8e" radius={4} /></BarChart>
          </ResponsiveContainer>
        </Card>
        <Card>
          <h2 className="mb-4 font-semibold">Breakdown</h2>
          <ul className="divide-y text-sm">{byService.map((s) => <li key={s.name} className="flex justify-between py-3"><span>{s.name}</span> <b>{money(s.amount)}</b></li>)}</ul>
        </Card>
      </div>
    </>
  );
}
