import { useState, type FormEvent } from 'react';
import { TriangleAlert } from 'lucide-react';
import { toast } from 'sonner';
import { dollars, type Expense, type Project } from '../lib/model';
import { Button, Card, Input } from './ui';

export function Budget({ project, expenses, onAdd }: { project: Project; expenses: Expense[]; onAdd: (expense: Expense) => void }) {
  const [label, setLabel] = useState('');
  const [amount, setAmount] = useState('');
  const spent = expenses.reduce((sum, expense) => sum + expense.amount, 0);
  const remaining = project.budget - spent;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!label.trim()) return toast.error('Describe the expense');
    if (!(Number(amount) > 0)) return toast.error('The amount must be above zero');
    onAdd({ id: Date.now(), projectId: project.id, label: label.trim(), amount: Number(amount) });
    setLabel('');
    setAmount('');
  }

  return (
    <div className="mt-4 space-y-4">
      <div className="grid grid-cols-3 gap-4">
        {Object.entries({ Budget: project.budget, Spent: spent, Remaining: remaining }).map(([name, value]) => (
          <Card key={name}>{name} <b className="block text-2xl">{dollars(value)}</b></Card>
        ))}
      </div>
      {remaining < 0 && <p className="flex gap-2 rounded-lg bg-red-100 p-3 text-red-800"><TriangleAlert /> This project is over budget.</p>}
      <Card>
        <form onSubmit={submit} className="mb-3 flex gap-2">
          <Input placeholder="What was bought?" value={label} onChange={(e) => setLabel(e.target.value)} />
          <Input className="w-40" type="number" step="any" placeholder="Amount" value={amount} onChange={(e) => setAmount(e.target.value)} />
          <Button className="shrink-0">Log expense</Button>
        </form>
        <ul className="divide-y">
          {expenses.map((expense) => <li key={expense.id} className="flex justify-between py-2"><span>{expense.label}</span> {dollars(expense.amount)}</li>)}
        </ul>
      </Card>
    </div>
  );
}
