import { useState } from 'react';
import { useStored } from '../lib/storage';
import { SAMPLES } from '../lib/videos';

function Code({ seed }: { seed: number }) {
  const cells = Array.from({ length: 441 }, (_, n) => [n % 21, Math.floor(n / 21)]).filter(([x, y]) => {
    const ring = Math.min(...[[3, 3], [17, 3], [3, 17]].map(([a, b]) => Math.max(Math.abs(x - a), Math.abs(y - b))));
    return ring <= 4 ? ring !== 2 && ring !== 4 : Math.sin(x * 91 + y * y * 37 + x * y + seed) > 0;
  });
  return <svg viewBox="-2 -2 25 25" className="my-2 h-36 w-36 bg-white">{cells.map(([x, y]) => <rect key={`${x}.${y}`} x={x} y={y} width={1} height={1} />)}</svg>;
}

export default function Account({ user, setUser }: { user: string; setUser: (name: string) => void }) {
  const [members, setMembers] = useStored<{ name: string; pass: string | null }[]>('reel.members', [{ name: 'dr_reyes', pass: 'suture' }]);
  const [name, setName] = useState('');
  const [pass, setPass] = useState('');
  const [error, setError] = useState('');
  const [qr, setQr] = useState(0);
  const handle = name.trim();
  const admit = (who: string) => { setUser(who); setName(''); setPass(''); setError(''); setQr(0); };

  const logIn = () => (members.some((m) => m.name === handle && m.pass === pass) ? admit(handle) : setError('Wrong user or password.'));
  const register = () => {
    if (!handle || pass.length < 6) return setError('User and a 6+ character password required.');
    if (members.some((m) => m.name === handle) || SAMPLES.some((v) => v.owner === handle)) return setError('User taken.');
    setMembers([...members, { name: handle, pass }]);
    admit(handle);
  };
  const scan = () => {
    if (!members.some((m) => m.name === 'mobile_4821')) setMembers([...members, { name: 'mobile_4821', pass: null }]);
    admit('mobile_4821');
  };

  if (user) return <section id="account"><span className="mr-3">Logged in: {user}</span><button onClick={() => setUser('')}>Log out</button></section>;
  return (
    <section id="account">
      <h2>Account</h2>
      <form onSubmit={(e) => { e.preventDefault(); logIn(); }}>
        <input name="user" placeholder="User" value={name} onChange={(e) => setName(e.target.value)} />
        <input name="pass" type="password" placeholder="Password" value={pass} onChange={(e) => setPass(e.target.value)} />
        <button>Log in</button>
        <button type="button" onClick={register}>Register</button>
        <button type="button" onClick={() => setQr(qr ? 0 : Date.now() % 997 + 1)}>QR</button>
      </form>
      <p className="mt-1 text-sm">Demo: dr_reyes / suture</p>
      {error && <p className="text-yellow-200">{error}</p>}
      {qr > 0 && <div><Code seed={qr} /><button onClick={scan}>Simulate scan</button>First scan registers; later scans log in.</div>}
    </section>
  );
}
