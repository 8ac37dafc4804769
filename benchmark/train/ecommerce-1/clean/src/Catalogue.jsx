import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { ArrowLeft, Coffee, Search } from 'lucide-react';
import { TEAS, money, useShop } from './shop';

const SORTS = {
  Featured: () => 0,
  'Price: low to high': (a, b) => a.price - b.price,
  'Price: high to low': (a, b) => b.price - a.price,
};

export function Catalogue() {
  const { change } = useShop();
  const [query, setQuery] = useState('');
  const [sort, setSort] = useState('Featured');
  const teas = TEAS.filter((t) => t.name.toLowerCase().includes(query.trim().toLowerCase())).sort(SORTS[sort]);

  return (
    <>
      <h1>Loose-leaf tea, packed this week</h1>
      <div className="mb-6 flex gap-3">
        <div className="relative flex-1">
          <Search size={18} className="absolute left-3 top-3 text-stone-400" />
          <input className="field w-full pl-10" placeholder="Find a tea" value={query} onChange={(e) => setQuery(e.target.value)} />
        </div>
        <select className="field" value={sort} onChange={(e) => setSort(e.target.value)}>
          {Object.keys(SORTS).map((s) => <option key={s}>{s}</option>)}
        </select>
      </div>
      <div className="grid gap-5 md:grid-cols-3">
        {teas.map((t) => (
          <article key={t.id} className="panel">
            <Link to={`/tea/${t.id}`}>
              <div className={`mb-3 grid h-28 place-items-center rounded-xl ${t.tint}`}><Coffee size={40} className="text-stone-500" /></div>
              <h3 className="font-serif text-lg">{t.name}</h3>
            </Link>
            <p className="text-sm text-stone-500">{t.type} · 100 g</p>
            <div className="mt-3 flex items-center justify-between">
              <b>{money(t.price)}</b>
              <button className="btn text-sm" onClick={() => change(t.id, 1)}>Add to cart</button>
            </div>
          </article>
        ))}
      </div>
      {!teas.length && <p className="py-10 text-center text-stone-500">No teas match your search.</p>}
    </>
  );
}

export function Product() {
  const { id } = useParams();
  const { change } = useShop();
  const tea = TEAS.find((t) => t.id === Number(id));
  if (!tea) return <h1>We could not find that tea</h1>;
  return (
    <div className="panel grid gap-8 md:grid-cols-2">
      <div className={`grid h-80 place-items-center rounded-xl ${tea.tint}`}><Coffee size={96} className="text-stone-500" /></div>
      <div className="space-y-3">
        <Link to="/" className="flex items-center gap-1 text-sm text-leaf"><ArrowLeft size={16} /> All teas</Link>
        <h1>{tea.name}</h1>
        <p>{tea.notes}</p>
        <p className="text-stone-500">{tea.type} tea from {tea.origin}. Brew for {tea.brew}.</p>
        <p className="text-2xl">{money(tea.price)}</p>
        <button className="btn" onClick={() => change(tea.id, 1)}>Add to cart</button>
      </div>
    </div>
  );
}
