import { FormEvent, useEffect, useState } from 'react';
import { catalog, Product } from './catalog';

const MENU = [
  { hash: '', label: 'Front Porch' },
  { hash: 'collection', label: 'The Collection' },
  { hash: 'story', label: 'Our Story' },
];
const DOORS = [
  { hash: 'collection', icon: '🎧', text: 'Five pieces, each made to last.', cta: 'Wander the collection' },
  { hash: 'story', icon: '🛠️', text: 'A small workshop by the sea.', cta: 'Meet the makers' },
  { hash: 'shelf', icon: '🔖', text: 'The pieces you have your eye on.', cta: 'Visit your shelf' },
];

export default function Site() {
  const [page, setPage] = useState(location.hash.slice(1));
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const [open, setOpen] = useState<Product | null>(null);
  const [shelf, setShelf] = useState<string[]>(() => JSON.parse(localStorage.getItem('hushwell-shelf') ?? '[]'));

  useEffect(() => {
    const sync = () => setPage(location.hash.slice(1));
    window.addEventListener('hashchange', sync);
    return () => window.removeEventListener('hashchange', sync);
  }, []);

  const reset = () => {
    setTyped('');
    setQuery('');
  };
  const search = (e: FormEvent) => {
    e.preventDefault();
    setQuery(typed.trim());
    location.hash = 'collection';
  };
  const toggle = (name: string) => {
    const next = shelf.includes(name) ? shelf.filter((n) => n !== name) : [...shelf, name];
    setShelf(next);
    localStorage.setItem('hushwell-shelf', JSON.stringify(next));
  };
  const found = catalog.filter((p) => p.name.toLowerCase().includes(query.toLowerCase()));

  const list = (items: Product[]) => (
    <ul className="divide-y divide-dusk/40">
      {items.map((p) => (
        <li key={p.name} className="flex cursor-pointer items-center gap-4 py-4" onClick={() => setOpen(p)}>
          <div className="flex-1">
            <p className="font-semibold text-dusk">{p.name}</p>
            <p>{p.blurb}</p>
          </div>
          <span>${p.price}</span>
          <button className="rounded-full bg-dusk px-4 py-2 text-white">Lean in</button>
        </li>
      ))}
    </ul>
  );

  return (
    <div className="min-h-screen bg-silver text-slate-900">
      <header className="flex flex-wrap items-center gap-6 bg-dusk px-8 py-4 text-white">
        <span className="tracking-widest">HUSHWELL</span>
        <nav className="flex flex-1 gap-5">
          {MENU.map((m) => (
            <a key={m.label} href={`#${m.hash}`} onClick={reset} className={page === m.hash ? 'underline underline-offset-8' : ''}>{m.label}</a>
          ))}
        </nav>
        <form onSubmit={search} className="flex gap-2">
          <input className="rounded-full px-4 py-1.5 text-slate-900" placeholder="What are you listening for?" value={typed} onChange={(e) => setTyped(e.target.value)} />
          <button className="rounded-full border px-4">Seek</button>
        </form>
      </header>

      <main className="mx-auto max-w-4xl px-6 py-12">
        {page === 'collection' ? (
          <>
            <h1 className="page-title">The Collection</h1>
            <p>Everything we make, and nothing we would not keep.</p>
            {query && (
              <p className="mt-4">
                {found.length ? `${found.length} found` : 'Only silence: nothing found'} for “{query}”.{' '}
                <button className="text-dusk underline" onClick={reset}>Show everything</button>
              </p>
            )}
            {list(found)}
          </>
        ) : page === 'story' ? (
          <>
            <h1 className="page-title">Our Story</h1>
            <p>Hushwell was founded in 2016 by Ines Calder and Tobias Wren. Twelve of us build and repair every piece in Port Ellery.</p>
            <ul className="mt-6 list-disc space-y-2 pl-6">
              <li>Ines Calder, acoustics</li>
              <li>Tobias Wren, design</li>
              <li>Say hello: hello@hushwell.example</li>
            </ul>
          </>
        ) : page === 'shelf' ? (
          <>
            <h1 className="page-title">Your Shelf</h1>
            {shelf.length === 0 && <p>Bare for now. Open a piece in the collection to keep it here.</p>}
            {list(catalog.filter((p) => shelf.includes(p.name)))}
          </>
        ) : (
          <>
            <h1 className="page-title">Sound, softly made</h1>
            <p>Hushwell makes headphones, speakers and turntables for quieter homes.</p>
            <div className="mt-10 grid gap-6 md:grid-cols-3">
              {DOORS.map((d) => (
                <a key={d.hash} href={`#${d.hash}`} onClick={reset} className="space-y-4 rounded-2xl bg-dusk p-7 text-white shadow-lg">
                  <div className="text-4xl">{d.icon}</div>
                  <p>{d.text}</p>
                  <p className="font-semibold">{d.cta} →</p>
                </a>
              ))}
            </div>
          </>
        )}
      </main>

      {open && (
        <div className="fixed inset-0 grid place-items-center bg-black/50" onClick={() => setOpen(null)}>
          <div role="dialog" className="w-96 max-w-full space-y-3 rounded-2xl bg-dusk p-7 text-white" onClick={(e) => e.stopPropagation()}>
            <h2 className="font-semibold">{open.name} · ${open.price}</h2>
            <p>{open.blurb}</p>
            <ul className="list-disc pl-5">{open.specs.map((s) => <li key={s}>{s}</li>)}</ul>
            <button className="mr-3 rounded-full bg-silver px-4 py-2 text-dusk" onClick={() => toggle(open.name)}>
              {shelf.includes(open.name) ? 'Take off my shelf' : 'Keep on my shelf'}
            </button>
            <button className="underline" onClick={() => setOpen(null)}>Close</button>
          </div>
        </div>
      )}
    </div>
  );
}
