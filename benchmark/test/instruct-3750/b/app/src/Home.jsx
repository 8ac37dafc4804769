import { useState } from 'react';
import { CardDialog } from './dialog.jsx';
import ModelCheck from './ModelCheck.jsx';
import Scanner from './Scanner.jsx';

export default function Home() {
  const [followed, setFollowed] = useState(false);
  const [hint, setHint] = useState('');

  return (
    <main className="mx-auto max-w-md space-y-4 p-5">
      <h1 className="text-2xl font-bold text-brand">Phone Recycling Prices</h1>
      <p className="text-brand">See what your old mobile phone is worth.</p>
      <CardDialog title="Check recycling price" blurb="Input your phone model.">
        <ModelCheck />
      </CardDialog>
      <CardDialog title="Scan QR code" blurb="Scan the QR code of your phone.">
        <Scanner />
      </CardDialog>
      <CardDialog title="Public account" blurb={followed ? 'You follow SecondRing.' : 'Follow SecondRing for more information.'}>
        <div className="flex items-center justify-between rounded-md border border-brand p-4">
          <b>SecondRing</b>
          <span className="state">{followed ? 'Followed' : 'Not followed'}</span>
          <button className="action" onClick={() => { setFollowed(!followed); setHint(''); }}>{followed ? 'Unfollow' : 'Follow'}</button>
        </div>
        {followed && <button className="action" onClick={() => setHint('Coming soon.')}>More information</button>}
        {hint && <p>{hint}</p>}
      </CardDialog>
    </main>
  );
}
