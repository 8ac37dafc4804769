import { FormEvent, useState } from 'react';
import { Walker, mailProblem, mobileProblem, nameProblem, townProblem } from './rules';

type Key = keyof Walker;

export function JoinForm({ onJoin, onLeave }: { onJoin: (w: Walker) => void; onLeave: () => void }) {
  const [walker, setWalker] = useState<Walker>({ fullName: '', mail: '', mobile: '', town: '' });
  const [visited, setVisited] = useState<Partial<Record<Key, boolean>>>({});
  const [tried, setTried] = useState(false);

  const problems: Record<Key, string> = {
    fullName: nameProblem(walker.fullName),
    mail: mailProblem(walker.mail),
    mobile: mobileProblem(walker.mobile),
    town: townProblem(walker.town),
  };
  const ready = Object.values(problems).every((p) => !p);

  const send = (event: FormEvent) => {
    event.preventDefault();
    setTried(true);
    if (ready) onJoin(walker);
  };

  const box = (key: Key, label: string, hint: string, type = 'text') => {
    const problem = tried || visited[key] ? problems[key] : '';
    const visit = () => setVisited((v) => ({ ...v, [key]: true }));
    return (
      <div>
        <label htmlFor={key} className="text-sm font-semibold text-forest-dark">{label}</label>
        <input
          id={key}
          type={type}
          placeholder={hint}
          value={walker[key]}
          onBlur={visit}
          onChange={(e) => { setWalker({ ...walker, [key]: e.target.value }); visit(); }}
          className={`mt-1 w-full rounded-xl border-2 px-4 py-3 outline-none transition focus:shadow-md ${problem ? 'border-red-500' : 'border-forest'}`}
        />
        <div className="mt-1 min-h-[1.5rem] text-sm">
          {problem && <p className="text-red-700">{problem}</p>}
          {!problems[key] && walker[key].trim() && <span className="text-forest">✓ Looks good</span>}
        </div>
      </div>
    );
  };

  return (
    <form noValidate onSubmit={send} className="panel mx-auto my-10 max-w-lg space-y-1">
      <h1 className="pb-4 text-3xl font-bold text-forest">Tell us about you</h1>
      {box('fullName', 'Who are you? (full name)', 'Jo Marsh')}
      {box('mail', 'E-mail address', 'jo@example.com', 'email')}
      {box('mobile', 'Mobile number', '555 010 2345', 'tel')}
      {box('town', 'Home town (optional)', 'Alderwick')}
      {tried && !ready && <p className="rounded-xl bg-red-50 p-3 text-sm text-red-800">Not sent. Please fix the marked boxes first.</p>}
      <div className="flex items-center gap-5 pt-3">
        <button className="cta">Send my details</button>
        <button type="button" onClick={onLeave} className="text-forest underline">Go back</button>
      </div>
    </form>
  );
}
