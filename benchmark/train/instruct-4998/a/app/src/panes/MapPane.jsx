import { useState } from 'react';
import { PLACES } from '../places.js';

const HOME = { x: 400, y: 200, zoom: 1 };

export default function MapPane() {
  const [view, setView] = useState(HOME);
  const [place, setPlace] = useState(null);
  const w = 800 / view.zoom;
  const pan = (dx, dy) => setView({ ...view, x: view.x + dx, y: view.y + dy });
  return (
    <>
      <div className="tools">
        <button disabled={view.zoom >= 3} onClick={() => setView({ ...view, zoom: view.zoom + 0.25 })}>Zoom in</button>
        <button disabled={view.zoom <= 0.5} onClick={() => setView({ ...view, zoom: view.zoom - 0.25 })}>Zoom out</button>
        <button onClick={() => pan(-50, 0)}>←</button><button onClick={() => pan(0, -50)}>↑</button>
        <button onClick={() => pan(0, 50)}>↓</button><button onClick={() => pan(50, 0)}>→</button>
        <button onClick={() => setView(HOME)}>Reset</button>
        <span>{view.zoom * 100}%</span>
      </div>
      <svg viewBox={`${view.x - w / 2} ${view.y - w / 4} ${w} ${w / 2}`}>
        <rect x="570" y="260" width="180" height="110" rx="24" fill="#cbe0ae" />
        <path d="M-400 380Q300 420 480 300T1200 120" stroke="#a8d0e6" strokeWidth="26" fill="none" />
        <path d="M-400 120H1200M-400 200H1200M240-200V600M500-200V600" stroke="#fff" strokeWidth="10" />
        {PLACES.map((p) => (
          <g key={p.name} className="marker" onClick={() => setPlace(p)}>
            <rect x={p.x - 60} y={p.y - 14} width="120" height="48" fill="transparent" />
            <circle cx={p.x} cy={p.y} r="12" fill={p === place ? '#7a5200' : 'goldenrod'} stroke="#fff" strokeWidth="3" />
            <text x={p.x} y={p.y + 29} textAnchor="middle">{p.name}</text>
          </g>
        ))}
      </svg>
      <div className="card">
        {place ? <><h3>{place.name}</h3><p>{place.category} · {place.address} · {place.hours}</p></> : 'Choose a place on the map to see its information.'}
      </div>
    </>
  );
}
