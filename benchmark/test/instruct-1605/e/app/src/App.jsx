import { useState } from 'react';
import { Button, Card, Field, SPECIALTIES, SpecialtySelect } from './ui';
import Access from './views/Access';
import Theatre, { Frame } from './views/Theatre';

const LIBRARY = [
  { id: 1, title: 'Laparoscopic Cholecystectomy', specialty: 'General', surgeon: 'Dr. Imani Cole', owner: 'cole@scrubreel.example' },
  { id: 2, title: 'Off-Pump CABG', specialty: 'Cardiothoracic', surgeon: 'Dr. Paul Vance' },
  { id: 3, title: 'Total Knee Arthroplasty', specialty: 'Ortho', surgeon: 'Dr. Sara Lind' },
  { id: 4, title: 'Awake Craniotomy', specialty: 'Neuro', surgeon: 'Dr. Arun Mehta' },
  { id: 5, title: 'Carpal Tunnel Release', specialty: 'General', surgeon: 'Dr. Imani Cole', owner: 'cole@scrubreel.example' },
  { id: 6, title: 'Mitral Valve Repair', specialty: 'Cardiothoracic', surgeon: 'Dr. Paul Vance' },
];

const DOORS = [
  ['library', 'Case library', 'Watch and search operative footage by specialty.'],
  ['submit', 'Submit a case', 'Upload intra-op video for your peers.'],
  ['log', 'My case log', 'Reclassify or excise your own videos.'],
];

export default function App() {
  const [member, setMember] = useState(() => JSON.parse(localStorage.getItem('sr_member')));
  const [view, setView] = useState('lobby');
  const [clips, setClips] = useState(LIBRARY);
  const [term, setTerm] = useState('');
  const [service, setService] = useState('All');
  const [watching, setWatching] = useState(null);

  const gated = !member && ['submit', 'log', 'access'].includes(view);
  const results = clips.filter((c) => c.title.toLowerCase().includes(term.trim().toLowerCase()));
  const mine = clips.filter((c) => member && c.owner === member.email);

  function setSession(next) {
    localStorage.setItem('sr_member', JSON.stringify(next && { name: next.name, email: next.email }));
    setMember(next);
    if (!next || view === 'access') setView('lobby');
  }

  function submitCase(e) {
    e.preventDefault();
    const data = new FormData(e.target);
    const file = data.get('footage');
    const clip = {
      id: Math.max(0, ...clips.map((c) => c.id)) + 1,
      title: data.get('title'),
      specialty: data.get('category') || 'Unclassified',
      surgeon: member.name,
      owner: member.email,
      src: file.size ? URL.createObjectURL(file) : null,
    };
    setClips([clip, ...clips]);
    setTerm('');
    setView('library');
  }

  return (
    <>
      <header className="flex items-center gap-3 bg-card p-4 text-white">
        <h1 className="flex-1 text-xl font-bold">ScrubReel</h1>
        <Button onClick={() => setView('lobby')}>Home</Button>
        {member ? <><span>{member.name}</span><Button onClick={() => setSession(null)}>Scrub out</Button></> : <Button onClick={() => setView('access')}>Log in / Register</Button>}
      </header>
      <main className="mx-auto max-w-5xl space-y-4 p-6">
        {view === 'lobby' && (
          <>
            <h2 className="py-8 text-3xl font-bold">See one, do one, teach one.</h2>
            <div className="grid gap-4 md:grid-cols-3">
              {DOORS.map(([to, title, blurb]) => (
                <button key={to} onClick={() => setView(to)} className="rounded-lg bg-card p-6 text-left text-white"><b className="block text-lg">{title}</b>{blurb}</button>
              ))}
            </div>
          </>
        )}
        {gated && <Access onEnter={setSession} />}
        {view === 'library' && (
          <>
            <h2 className="text-2xl font-bold">Case library</h2>
            <Field label="Search by procedure" type="search" value={term} onChange={(e) => setTerm(e.target.value)} />
            <nav className="flex flex-wrap gap-2">
              {['All', ...SPECIALTIES].map((s) => <Button key={s} className={s === service ? 'font-bold ring-2 ring-black' : ''} onClick={() => setService(s)}>{s}</Button>)}
            </nav>
            {results.length === 0 && <p>No cases found.</p>}
            <div className="grid gap-4 md:grid-cols-3">
              {results.map((c) => (
                <Card key={c.id} className="cursor-pointer" onClick={() => setWatching(c)}>
                  <Frame t={c.id} />
                  <h3 className="font-bold">{c.title}</h3>
                  <p className="text-sm">{c.specialty} · {c.surgeon}</p>
                  <Button>Play footage</Button>
                </Card>
              ))}
            </div>
          </>
        )}
        {view === 'submit' && member && (
          <Card className="mx-auto max-w-md">
            <h2 className="text-xl font-bold">Submit a case</h2>
            <form onSubmit={submitCase} className="space-y-3">
              <Field label="Procedure title *" name="title" />
              <SpecialtySelect name="specialty" />
              <Field label="Intra-op footage *" name="footage" type="file" accept="video/*" />
              <Button>Upload case</Button>
            </form>
          </Card>
        )}
        {view === 'log' && member && (
          <>
            <h2 className="text-2xl font-bold">My case log</h2>
            {mine.length === 0 && <p>No cases logged.</p>}
            {[...new Set(mine.map((c) => c.specialty))].map((group) => (
              <section key={group}>
                <h3 className="mb-2 font-bold">{group}</h3>
                <div className="grid gap-4 md:grid-cols-3">
                  {mine.filter((c) => c.specialty === group).map((c) => (
                    <Card key={c.id}>
                      <h4 className="font-bold">{c.title}</h4>
                      <SpecialtySelect value={SPECIALTIES.includes(c.specialty) ? c.specialty : ''} onValueChange={(specialty) => setClips(clips.map((x) => (x === c ? { ...x, specialty } : x)))} />
                      <Button onClick={() => setClips(clips.filter((x) => x !== c))}>Excise</Button>
                    </Card>
                  ))}
                </div>
              </section>
            ))}
          </>
        )}
        {watching && <Theatre clip={watching} onClose={() => setWatching(null)} />}
      </main>
    </>
  );
}
