import { MouseEvent, useState } from 'react'

export interface Flag { name: string; lat: number; lng: number }
export const homeFlags: Flag[] = [{ name: 'Rookery Pier', lat: 60.42, lng: 5.26 }]

export function Atlas({ onPlant }: { onPlant: () => void }) {
  const [spot, setSpot] = useState<{ lat: number; lng: number } | null>(null)

  const pick = (e: MouseEvent<SVGSVGElement>) => {
    if (e.target !== e.currentTarget) return
    const box = e.currentTarget.getBoundingClientRect()
    setSpot({ lat: 60.5 - ((e.clientY - box.top) / box.height) * 0.2, lng: 5.1 + ((e.clientX - box.left) / box.width) * 0.4 })
  }

  return (
    <div className="max-w-3xl space-y-4">
      <h2>The Atlas</h2>
      <p>Tap anywhere on Frostvik to pick your landing spot.</p>
      <svg viewBox="0 0 800 400" onClick={pick} className="w-full cursor-crosshair border-2 border-royal">
        <rect width="800" height="400" fill="#eef4e8" />
        <path d="M0 0h190q60 120-20 210T240 400H0z" fill="#9cc7ee" />
        <ellipse cx="620" cy="110" rx="100" ry="55" fill="#bfe0b5" />
        <path d="M210 100L800 220M200 290H800M400 0V400M580 400L520 0" stroke="white" strokeWidth="10" />
        <text x="50" y="200" fill="#27499f">Frostvik Sound</text>
        <text x="585" y="110" fill="#36642c">Tern Park</text>
        <text x="425" y="335" fill="#555">Old Quarter</text>
        {homeFlags.map((f) => (
          <g key={f.name} transform={`translate(${(f.lng - 5.1) * 2000} ${(60.5 - f.lat) * 2000})`}>
            <path d="M0 0V-30l20 7-20 7" fill="#4169e1" stroke="#4169e1" strokeWidth="3" />
            <text y="16" fontSize="13" textAnchor="middle">{f.name}</text>
          </g>
        ))}
      </svg>
      <div className="flex items-center justify-between">
        <output>Landing spot: {spot ? `${spot.lat.toFixed(4)}, ${spot.lng.toFixed(4)}` : 'none picked yet'}</output>
        <button className="go" onClick={onPlant}>New flag</button>
      </div>
      <h3 className="font-bold">Your flags ({homeFlags.length})</h3>
      <ul className="divide-y divide-royal">
        {homeFlags.map((f) => <li key={f.name} className="py-2">{f.name} — {f.lat}, {f.lng}</li>)}
      </ul>
    </div>
  )
}
