import React, { useState } from 'react';
import { NavLink, Route, Routes, useNavigate } from 'react-router-dom';
import { Check, PartyPopper, Trees } from 'lucide-react';
import JoinDrawer from './JoinDrawer.jsx';

const founders = [
  { name: 'Hazel Whitlock', email: 'hazel@example.com', town: 'Alderby' },
  { name: 'Rowan Achebe', email: 'rowan@example.org', town: 'Mossgate' },
];

const Club = () => {
  const navigate = useNavigate();
  const [open, setOpen] = useState(false);
  const [welcomed, setWelcomed] = useState('');
  const [walkers, setWalkers] = useState(() => JSON.parse(localStorage.getItem('fernway_walkers') || 'null') || founders);

  const handleJoin = (walker) => {
    const updated = [...walkers, walker];
    setWalkers(updated);
    localStorage.setItem('fernway_walkers', JSON.stringify(updated));
    setWelcomed(walker.name);
    setOpen(false);
    navigate('/walkers');
  };

  const joinButton = (
    <button onClick={() => { setWelcomed(''); setOpen(true); }} className="mt-6 rounded-full bg-forest px-6 py-3 font-semibold text-white shadow hover:opacity-90">
      Lace up and join
    </button>
  );

  const trailhead = (
    <>
      <h2 className="text-4xl font-bold text-forest">Every good walk starts with one small form.</h2>
      <p className="mt-3">Our trail guide checks each answer while you type, so you never take a wrong turn.</p>
      <ul className="mt-6 space-y-2">
        {['Your name, as friends call you', 'An email for the weekly route', 'A phone number for foggy mornings'].map((line) => (
          <li key={line} className="flex gap-2"><Check className="text-forest" />{line}</li>
        ))}
      </ul>
      {joinButton}
    </>
  );

  const roll = (
    <>
      {welcomed && (
        <p className="welcome mb-6 flex gap-2 rounded-lg bg-forest p-4 text-white"><PartyPopper />You're in, {welcomed}! Your form was accepted.</p>
      )}
      <h2 className="text-2xl font-bold text-forest">Fellow walkers</h2>
      <ul className="mt-4 divide-y divide-forest/40">
        {walkers.map((w, i) => (
          <li key={i} className="py-3"><strong>{w.name}</strong> · {w.email}{w.town && ` · ${w.town}`}</li>
        ))}
      </ul>
      {joinButton}
    </>
  );

  const tabClass = ({ isActive }) => 'rounded-t-lg px-5 py-2 ' + (isActive ? 'bg-dust text-forest' : '');

  return (
    <>
      <header className="bg-forest px-8 pt-6 text-white">
        <h1 className="flex items-center gap-2 text-2xl font-bold"><Trees />Fernway Walking Club</h1>
        <nav className="mt-4 flex">
          <NavLink to="/" end className={tabClass}>Trailhead</NavLink>
          <NavLink to="/walkers" className={tabClass}>Fellow walkers</NavLink>
        </nav>
      </header>
      <main className="max-w-3xl p-8">
        <Routes>
          <Route path="/" element={trailhead} />
          <Route path="/walkers" element={roll} />
        </Routes>
      </main>
      {open && <JoinDrawer onJoin={handleJoin} onClose={() => setOpen(false)} />}
    </>
  );
};

export default Club;
