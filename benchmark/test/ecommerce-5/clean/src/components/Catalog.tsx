import { useState } from 'react';
import { Binoculars, Flashlight, Telescope } from 'lucide-react';
import { PRODUCTS, usd, type Product } from '../lib/shop';
import { Button, Card, Dialog, Input, Select } from './ui';

const ICONS: Record<string, typeof Telescope> = { Telescopes: Telescope, Binoculars, Accessories: Flashlight };
const ALL = 'All categories';

export function Catalog({ onAdd }: { onAdd: (item: Product) => void }) {
  const [search, setSearch] = useState('');
  const [category, setCategory] = useState(ALL);
  const [viewing, setViewing] = useState<Product | null>(null);
  const visible = PRODUCTS.filter((item) => {
    const named = item.name.toLowerCase().includes(search.trim().toLowerCase());
    return named && (category === ALL || item.category === category);
  });

  return (
    <>
      <div className="mb-6 flex gap-3">
        <Input placeholder="Search gear..." value={search} onChange={(e) => setSearch(e.target.value)} />
        <Select className="w-56" value={category} options={[ALL, ...Object.keys(ICONS)]} onChange={setCategory} />
      </div>
      <div className="grid gap-5 md:grid-cols-3">
        {visible.map((item) => {
          const Icon = ICONS[item.category];
          return (
            <Card key={item.id} className="space-y-2">
              <div className="grid h-28 place-items-center rounded-lg bg-primary text-white"><Icon size={48} strokeWidth={1} /></div>
              <h3 className="cursor-pointer font-semibold hover:underline" onClick={() => setViewing(item)}>{item.name}</h3>
              <p className="text-sm text-zinc-500">{item.category} · {item.blurb}</p>
              <div className="flex items-center justify-between">
                <b>{usd(item.price)}</b>
                <Button onClick={() => onAdd(item)}>Add to cart</Button>
              </div>
            </Card>
          );
        })}
      </div>
      {visible.length === 0 && <p className="text-center text-zinc-500">Nothing in this part of the sky.</p>}
      {viewing && (
        <Dialog title={viewing.name} onClose={() => setViewing(null)}>
          <p>{viewing.blurb}</p>
          <p className="text-sm text-zinc-500">{viewing.specs}</p>
          <b className="text-xl">{usd(viewing.price)}</b>
          <Button onClick={() => { onAdd(viewing); setViewing(null); }}>Add to cart</Button>
        </Dialog>
      )}
    </>
  );
}
