import { useState } from 'react';
import { JoinForm } from './JoinForm';
import type { Walker } from './rules';

const perks = [
  { icon: '🌲', title: 'Weekend walks', text: 'Guided woodland loops of five to twelve miles.' },
  { icon: '🗺', title: 'Route notes', text: 'A fresh trail map in your inbox each month.' },
  { icon: '☕', title: 'Good company', text: 'Every outing ends with a pot of tea.' },
];

export function App() {
  const [joining, setJoining] = useState(false);
  const [joined, setJoined] = useState<Walker[]>([]);
  const [welcome, setWelcome] = useState('');

  const join = (walker: Walker) => {
    setJoined([walker, ...joined]);
    setWelcome(`Thanks, ${walker.fullName.trim()}! Your details were accepted.`);
    setJoining(false);
  };

  return (
    <>
      <header className="bg-forest px-8 py-4 text-xl font-bold tracking-tight text-white shadow-md">Fernway Walking Club</header>
      {joining ? (
        <JoinForm onJoin={join} onLeave={() => setJoining(false)} />
      ) : (
        <main className="mx-auto max-w-5xl space-y-12 px-5 py-10">
          {welcome && <p role="status" className="rounded-2xl bg-forest p-4 text-center font-medium text-white">{welcome}</p>}
          <section className="text-center">
            <h1 className="text-5xl font-extrabold tracking-tight text-forest-dark">Come and walk with us</h1>
            <p className="mx-auto mb-7 mt-4 max-w-md text-lg">Joining takes a minute. We check each answer as you type, so nothing goes astray.</p>
            <button className="cta" onClick={() => { setWelcome(''); setJoining(true); }}>Fill in the sign-up form</button>
          </section>
          <section className="grid gap-6 md:grid-cols-3">
            {perks.map((perk) => (
              <div key={perk.title} className="rounded-3xl bg-gradient-to-br from-forest to-forest-dark p-7 text-white shadow-xl">
                <div className="text-3xl">{perk.icon}</div>
                <h2 className="mt-3 text-lg font-semibold">{perk.title}</h2>
                <p className="text-white/90">{perk.text}</p>
              </div>
            ))}
          </section>
          <section>
            <h2 className="mb-4 text-2xl font-bold text-forest-dark">Just joined</h2>
            {joined.length === 0 && <p>Nobody yet today. Be the first!</p>}
            <div className="grid gap-6 md:grid-cols-3">
              {joined.map((w, i) => (
                <article key={i} className="panel break-words">
                  <h3 className="font-semibold text-forest">{w.fullName}</h3>
                  <p>{w.mail}</p>
                  <p>{w.mobile}</p>
                  <p>{w.town}</p>
                </article>
              ))}
            </div>
          </section>
        </main>
      )}
    </>
  );
}
