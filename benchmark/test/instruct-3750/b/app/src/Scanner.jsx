import { useState } from 'react';

const CODES = [
  { model: 'iPhone 14', price: 365 },
  { model: 'Galaxy S23', price: 210 },
  { model: 'Pixel 8', price: 305 },
];

export default function Scanner() {
  const [scans, setScans] = useState(0);
  const [busy, setBusy] = useState(false);
  const read = scans > 0 && !busy && CODES[(scans - 1) % CODES.length];

  const scan = () => {
    setBusy(true);
    setTimeout(() => {
      setScans((n) => n + 1);
      setBusy(false);
    }, 800);
  };

  return (
    <>
      <div className="mx-auto flex h-32 w-32 items-center justify-center border-4 border-dashed border-brand">{busy ? 'Scanning…' : 'QR code'}</div>
      <button className="action" disabled={busy} onClick={scan}>Simulate scan</button>
      {read && (
        <div className="scanned rounded-md border border-brand p-4">
          <h3 className="font-semibold">Recognised: {read.model}</h3>
          <p>Recycling price: ${read.price}</p>
        </div>
      )}
    </>
  );
}
