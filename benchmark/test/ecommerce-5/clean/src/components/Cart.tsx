import { useState, type FormEvent } from 'react';
import { Minus, Plus, Trash2 } from 'lucide-react';
import { toast } from 'sonner';
import { product, totals, usd, type Line, type Order } from '../lib/shop';
import { useLocalStorage } from '../lib/utils';
import { Button, Card, Dialog, Input } from './ui';

interface Props { lines: Line[]; setLines: (lines: Line[]) => void; onOrder: (order: Omit<Order, 'number'>) => void }

export function Cart({ lines, setLines, onOrder }: Props) {
  const [code, setCode] = useState('');
  const [discounted, setDiscounted] = useLocalStorage('darksky-promo', false);
  const [paying, setPaying] = useState(false);
  const [error, setError] = useState('');
  const sums = totals(lines, discounted);

  const step = (id: number, by: number) => setLines(lines.map((line) => (line.id === id ? { ...line, quantity: line.quantity + by } : line)));
  const remove = (id: number) => setLines(lines.filter((line) => line.id !== id));

  function applyCode() {
    if (code.trim().toUpperCase() === 'ORION10') setDiscounted(true);
    else toast.error('That promo code is not valid');
  }

  function checkout(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const [name, email, address] = ['name', 'email', 'address'].map((key) => String(data.get(key)).trim());
    if (!name || !address) return setError('Name and address are required.');
    if (!/^\S+@\S+\.\S+$/.test(email)) return setError('Enter a valid email address.');
    onOrder({ name, address, lines, total: sums.total });
    setDiscounted(false);
    setPaying(false);
  }

  if (lines.length === 0) return <Card className="text-center text-zinc-500">Your cart is empty.</Card>;

  return (
    <div className="grid items-start gap-6 md:grid-cols-3">
      <Card className="md:col-span-2">
        <ul className="divide-y">
          {lines.map((line) => (
            <li key={line.id} className="flex items-center gap-3 py-3">
              <div className="flex-1"><b>{product(line.id).name}</b> <p className="text-sm text-zinc-500">{usd(product(line.id).price)} each</p></div>
              <Button variant="ghost" disabled={line.quantity === 1} onClick={() => step(line.id, -1)}><Minus size={16} /></Button>
              <span>{line.quantity}</span>
              <Button variant="ghost" onClick={() => step(line.id, 1)}><Plus size={16} /></Button>
              <span className="w-24 text-right">{usd(product(line.id).price * line.quantity)}</span>
              <Button variant="ghost" onClick={() => remove(line.id)}><Trash2 size={16} /></Button>
            </li>
          ))}
        </ul>
      </Card>
      <Card className="space-y-3">
        <p className="flex justify-between"><span>Subtotal</span> {usd(sums.subtotal)}</p>
        {discounted && <p className="flex justify-between"><span>Discount (10%)</span> -{usd(sums.discount)}</p>}
        <p className="flex justify-between"><span>Shipping</span> {usd(sums.shipping)}</p>
        <p className="flex justify-between border-t pt-3 font-bold"><span>Total</span> {usd(sums.total)}</p>
        <div className="flex gap-2">
          <Input placeholder="Promo code" value={code} onChange={(e) => setCode(e.target.value)} />
          <Button variant="outline" onClick={applyCode}>Apply</Button>
        </div>
        <Button className="w-full" onClick={() => setPaying(true)}>Checkout</Button>
      </Card>
      {paying && (
        <Dialog title="Delivery details" onClose={() => setPaying(false)}>
          <form noValidate onSubmit={checkout} className="grid gap-2 text-sm">
            <label htmlFor="name">Full name</label>
            <Input id="name" name="name" />
            <label htmlFor="email">Email</label>
            <Input id="email" name="email" type="email" />
            <label htmlFor="address">Address</label>
            <Input id="address" name="address" />
            {error && <p className="text-red-600">{error}</p>}
            <p className="text-zinc-500">You pay {usd(sums.total)} on delivery.</p>
            <Button type="submit">Place order</Button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
