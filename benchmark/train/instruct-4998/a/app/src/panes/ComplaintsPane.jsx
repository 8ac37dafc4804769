import { useState } from 'react';

const EMPTY = { type: 'Complaint', name: '', subject: '', details: '' };

export default function ComplaintsPane({ cases, onCase }) {
  const [form, setForm] = useState(EMPTY);
  const bind = (name) => ({ name, value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) });
  const handleSubmit = (e) => {
    e.preventDefault();
    const { name, subject, details } = form;
    if (!name.trim() || !subject.trim() || !details.trim()) return alert('Name, subject and details are required.');
    onCase({ ...EMPTY, name, subject, details });
    setForm(EMPTY);
    alert('Thank you, your submission has been received.');
  };
  return (
    <>
      <form className="card" onSubmit={handleSubmit}>
        <label>Type<select {...bind('type')}><option>Complaint</option><option>Suggestion</option></select></label>
        <label>Your name *<input {...bind('name')} /></label>
        <label>Subject *<input {...bind('subject')} /></label>
        <label>Details *<textarea rows={3} {...bind('details')} /></label>
        <button>Submit</button>
      </form>
      <h3>Recorded complaints and suggestions</h3>
      <div className="cards">
        {cases.map((c, i) => <article key={i} className="card"><span className="tag">{c.type}</span><h3>{c.subject}</h3><p>{c.details}</p><small>From {c.name}</small></article>)}
      </div>
    </>
  );
}
