import { useState } from 'react';

const PHONES = [
  { model: 'iPhone 15', price: 430 },
  { model: 'iPhone 14', price: 320 },
  { model: 'iPhone 13', price: 245 },
  { model: 'Galaxy S23', price: 290 },
  { model: 'Pixel 8', price: 260 },
  { model: 'Xiaomi 13', price: 175 },
];
const squash = (text) => text.toLowerCase().replace(/\s|apple|samsung|google/g, '');

function Quote({ phone }) {
  const [price] = useState(phone.price);
  return (
    <div className="quote rounded-md border border-brand p-4">
      <h3 className="font-semibold">{phone.model}</h3>
      <p>Recycling price: ${price}</p>
    </div>
  );
}

export default function ModelCheck() {
  const [text, setText] = useState('');
  const [phone, setPhone] = useState(null);
  const [message, setMessage] = useState('');

  const check = (e) => {
    e.preventDefault();
    const hit = PHONES.find((p) => squash(p.model) === squash(text));
    setPhone(hit);
    if (!text.trim()) setMessage('Please input a phone model.');
    else setMessage(hit ? '' : `Nothing was found for "${text.trim()}".`);
  };

  return (
    <>
      <form onSubmit={check} className="flex gap-2">
        <input className="min-w-0 flex-1 rounded-md border border-brand px-2" placeholder="Phone model" value={text} onChange={(e) => setText(e.target.value)} />
        <button className="action">Check price</button>
      </form>
      <p className="text-xs">We recycle: {PHONES.map((p) => p.model).join(', ')}</p>
      {message && <p className="text-red-700">{message}</p>}
      {phone && <Quote phone={phone} />}
    </>
  );
}
