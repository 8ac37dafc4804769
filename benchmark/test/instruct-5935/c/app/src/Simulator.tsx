import { useState } from 'react';

interface Setting { name: string; label: string; initial: number }
interface Props {
  title: string;
  settings: Setting[];
  model: (v: Record<string, number>) => string;
}

export function Simulator({ title, settings, model }: Props) {
  const [open, setOpen] = useState(false);
  const [values, setValues] = useState(Object.fromEntries(settings.map((s) => [s.name, String(s.initial)])));
  const [runs, setRuns] = useState<{ input: string; output: string }[]>(JSON.parse(localStorage.getItem(`runs-${title}`) ?? '[]'));

  const run = (e: React.FormEvent) => {
    e.preventDefault();
    const numbers = Object.fromEntries(settings.map((s) => [s.name, Number(values[s.name])]));
    const next = [{ input: settings.map((s) => `${s.label} ${numbers[s.name]}`).join(', '), output: model(numbers) }, ...runs];
    localStorage.setItem(`runs-${title}`, JSON.stringify(next));
    setRuns(next);
    setOpen(false);
  };

  return (
    <>
      <div className="flex items-center justify-between">
        <h2 className="font-bold">{title} sim</h2>
        <button className="bg-almond px-4 py-1 text-sienna" onClick={() => setOpen(true)}>New run</button>
      </div>
      {runs.length === 0 && <p>No runs.</p>}
      <ul className="divide-y divide-white/30">
        {runs.map((r, i) => (
          <li key={i} className="py-2"><p className="text-sm">{r.input}</p><p className="font-bold">{r.output}</p></li>
        ))}
      </ul>
      {open && (
        <div className="fixed inset-0 flex items-center justify-center bg-black/50">
          <form onSubmit={run} className="w-80 space-y-3 bg-sienna p-5">
            <h3 className="font-bold">Settings</h3>
            {settings.map((s) => (
              <label key={s.name} className="block">
                {s.label}
                <input name={s.name} type="number" step="any" className="w-full p-1 text-black" value={values[s.name]} onChange={(e) => setValues({ ...values, [s.name]: e.target.value })} />
              </label>
            ))}
            <button className="mr-3 bg-almond px-4 py-1 text-sienna">Run</button>
            <button type="button" onClick={() => setOpen(false)}>Cancel</button>
          </form>
        </div>
      )}
    </>
  );
}
