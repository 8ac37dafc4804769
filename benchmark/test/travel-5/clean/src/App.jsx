import { useEffect, useState } from 'react';
import Booking from './Booking';
import { HUTS, hutById } from './huts';

const RANGES = [...new Set(HUTS.map((hut) => hut.range))];
const FIRST_TRIPS = [
  { ref: 'HB-7K2QA', hutId: 3, date: '2026-06-20', nights: 2, walkers: 3, dinner: false, name: 'Robin Sample', email: 'robin@example.com', total: 210 },
];

function Peaks({ seed }) {
  return (
    <svg viewBox="0 0 300 80" className="mb-3 w-full rounded-xl bg-sky-100">
      <path d={`M0 80 L${50 + seed * 12} 18 L160 60 L${200 + seed * 8} 28 L300 80Z`} fill="#4682b4" />
    </svg>
  );
}

function Explore({ onOpen }) {
  const [range, setRange] = useState('');
  const [order, setOrder] = useState('');
  const huts = HUTS.filter((hut) => !range || hut.range === range);
  if (order) huts.sort((a, b) => a[order] - b[order]);
  return (
    <>
      <div className="mb-6 flex items-center gap-3">
        <h2 className="mr-auto text-2xl font-bold">Sleep above the tree line</h2>
        <select className="field w-52" value={range} onChange={(e) => setRange(e.target.value)}>
          <option value="">All mountain ranges</option>
          {RANGES.map((name) => <option key={name}>{name}</option>)}
        </select>
        <select className="field w-52" value={order} onChange={(e) => setOrder(e.target.value)}>
          <option value="">Sort: our picks</option>
          <option value="price">Price, low to high</option>
          <option value="altitude">Altitude, low to high</option>
        </select>
      </div>
      <div className="grid gap-5 md:grid-cols-3">
        {huts.map((hut) => (
          <div key={hut.id} className="tile cursor-pointer hover:shadow-md" onClick={() => onOpen(hut)}>
            <Peaks seed={hut.id} />
            <h3 className="font-bold">{hut.name}</h3>
            <p className="text-sm text-slate-500">{hut.range} · {hut.altitude} m</p>
            <p className="mt-2"><b>€{hut.price}</b> per bunk per night</p>
          </div>
        ))}
      </div>
    </>
  );
}

function Trips({ trips, onCancel }) {
  const [leaving, setLeaving] = useState(null);
  return (
    <>
      <h2 className="mb-4 text-2xl font-bold">Your bookings</h2>
      {trips.length === 0 && <p>You have nothing booked.</p>}
      {trips.map((trip) => (
        <article key={trip.ref} className="tile mb-3 flex items-center gap-6">
          <div className="flex-1">
            <h3 className="font-bold">{hutById(trip.hutId).name}</h3>
            <p className="text-sm text-slate-500">{trip.ref} · {trip.name} · {trip.date} · {trip.nights} night(s) · {trip.walkers} walkers{trip.dinner && ' · with dinner'}</p>
          </div>
          <b>€{trip.total}</b>
          <button className="btn-quiet" onClick={() => setLeaving(trip)}>Cancel booking</button>
        </article>
      ))}
      {leaving && (
        <div className="fixed inset-0 grid place-items-center bg-black/40">
          <div className="tile">
            <p className="mb-4">Give up your bunks at {hutById(leaving.hutId).name}?</p>
            <button className="btn-quiet mr-3" onClick={() => setLeaving(null)}>Keep them</button>
            <button className="btn" onClick={() => { onCancel(leaving); setLeaving(null); }}>Yes, cancel</button>
          </div>
        </div>
      )}
    </>
  );
}

export default function App() {
  const [view, setView] = useState('huts');
  const [hut, setHut] = useState(null);
  const [latest, setLatest] = useState(null);
  const [trips, setTrips] = useState(() => JSON.parse(localStorage.getItem('high-bunks')) ?? FIRST_TRIPS);

  useEffect(() => {
    localStorage.setItem('high-bunks', JSON.stringify(trips));
  }, [trips]);

  function book(trip) {
    setTrips((current) => [...current, trip]);
    setLatest(trip);
    setView('booked');
  }

  return (
    <div className="min-h-screen bg-snow text-slate-800">
      <header className="flex items-center gap-8 bg-steel px-10 py-4 text-white">
        <h1 className="mr-auto text-xl font-extrabold tracking-wide">High Bunks</h1>
        <button onClick={() => setView('huts')}>Huts</button>
        <button onClick={() => setView('trips')}>Bookings <span className="rounded-full bg-white px-2 text-steel">{trips.length}</span></button>
      </header>
      <main className="mx-auto max-w-5xl p-8">
        {view === 'huts' && <Explore onOpen={(chosen) => { setHut(chosen); setView('hut'); }} />}
        {view === 'hut' && (
          <section className="tile mx-auto max-w-2xl space-y-3">
            <Peaks seed={hut.id} />
            <h2 className="text-2xl font-bold">{hut.name}</h2>
            <p>{hut.about}</p>
            <ul className="grid grid-cols-2 gap-2 text-slate-600">
              <li>Range: {hut.range}</li>
              <li>Altitude: {hut.altitude} m</li>
              <li>Walk in: {hut.walk} hours</li>
              <li>Sleeps: {hut.bunks}</li>
            </ul>
            <p className="text-lg"><b>€{hut.price}</b> per bunk per night</p>
            <button className="btn" onClick={() => setView('book')}>Book a stay</button>
          </section>
        )}
        {view === 'book' && <Booking hut={hut} onBook={book} onExit={() => setView('hut')} />}
        {view === 'booked' && (
          <section className="tile mx-auto max-w-xl space-y-3 text-center">
            <h2 className="text-2xl font-bold">See you up there, {latest.name}</h2>
            <p>Your stay is confirmed. Booking reference: <b>{latest.ref}</b></p>
            <button className="btn" onClick={() => setView('trips')}>See my bookings</button>
          </section>
        )}
        {view === 'trips' && <Trips trips={trips} onCancel={(gone) => setTrips(trips.filter((trip) => trip.ref !== gone.ref))} />}
      </main>
    </div>
  );
}
