import React, { useState } from 'react';
import { AlertCircle, X } from 'lucide-react';

const rules = {
  name: (v) => (!v ? 'Your name is missing. Who shall we wave to?' : /^\p{L}[\p{L} .'’-]+$/u.test(v) ? '' : 'A name needs two letters or more, and no digits.'),
  email: (v) => (!v ? 'Your email is missing.' : /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*\.[a-z]{2,}$/i.test(v) ? '' : 'That email is off the path. Try you@example.com.'),
  phone: (v) => (!v ? 'Your phone number is missing.' : /^\+?\d{10,15}$/.test(v.replace(/[\s().-]/g, '')) ? '' : 'That phone number is off the path. Use 10 to 15 digits.'),
  town: (v) => (v.length > 40 ? 'Keep the town within 40 characters.' : ''),
};

const Prompt = ({ text }) =>
  text ? <p className="prompt mt-1 flex items-center gap-1 text-sm text-red-700"><AlertCircle size={14} />{text}</p> : null;

const JoinDrawer = ({ onJoin, onClose }) => {
  const [values, setValues] = useState({ name: '', email: '', phone: '', town: '' });
  const [errors, setErrors] = useState({});

  const handleChange = ({ target: { name, value } }) => {
    const message = rules[name](value.trim());
    setValues({ ...values, [name]: value });
    setErrors(message ? { ...errors, [name]: message } : {});
  };

  const handleSubmit = (e) => {
    e.preventDefault();
    const found = Object.fromEntries(Object.keys(rules).map((key) => [key, rules[key](values[key].trim())]));
    setErrors(found);
    if (values.name && values.email && values.phone) onJoin(values);
  };

  const box = (key) => 'mt-1 w-full rounded-lg border-2 bg-white p-2 ' + (errors[key] ? 'border-red-600' : 'border-forest');

  return (
    <div className="fixed inset-0 flex justify-end bg-black/40">
      <aside className="h-full w-full max-w-md overflow-y-auto bg-dust shadow-2xl">
        <div className="flex justify-between bg-forest p-5 text-white">
          <h2 className="text-xl font-bold">Sign the trail book</h2>
          <button onClick={onClose} aria-label="Close"><X /></button>
        </div>
        <form onSubmit={handleSubmit} noValidate className="space-y-5 p-6">
          <div>
            <label htmlFor="name">The name you go by *</label>
            <input id="name" name="name" className={box('name')} value={values.name} onChange={handleChange} />
            <Prompt text={errors.name} />
          </div>
          <div>
            <label htmlFor="email">Email for trail news *</label>
            <input id="email" name="email" className={box('email')} value={values.email} onChange={handleChange} />
            <Prompt text={errors.email} />
          </div>
          <div>
            <label htmlFor="phone">Phone in your pocket *</label>
            <input id="phone" name="phone" type="tel" className={box('phone')} value={values.phone} onChange={handleChange} />
            <Prompt text={errors.phone} />
          </div>
          <div>
            <label htmlFor="town">Town you set out from</label>
            <input id="town" name="town" className={box('town')} value={values.town} onChange={handleChange} />
            <Prompt text={errors.town} />
          </div>
          <button className="w-full rounded-full bg-forest py-3 font-semibold text-white">Count me in</button>
        </form>
      </aside>
    </div>
  );
};

export default JoinDrawer;
