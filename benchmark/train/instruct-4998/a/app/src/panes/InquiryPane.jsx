import { useState } from 'react';
import { PLACES } from '../places.js';

export default function InquiryPane() {
  const [keyword, setKeyword] = useState('');
  const [category, setCategory] = useState('');
  const hits = PLACES.filter((p) => (!category || p.category === category) && `${p.name} ${p.address} ${p.category}`.toLowerCase().includes(keyword.trim().toLowerCase()));
  return (
    <>
      <div className="tools">
        <input placeholder="Query by keyword" value={keyword} onChange={(e) => setKeyword(e.target.value)} />
        <select value={category} onChange={(e) => setCategory(e.target.value)}>
          <option value="">All categories</option>
          {[...new Set(PLACES.map((p) => p.category))].map((c) => <option key={c}>{c}</option>)}
        </select>
      </div>
      <p>Entries found: {hits.length}</p>
      <div className="cards">
        {hits.map((p) => <article key={p.name} className="card"><span className="tag">{p.category}</span><h3>{p.name}</h3><p>{p.address}</p><p>{p.hours}</p></article>)}
      </div>
    </>
  );
}
