import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { Atlas } from './Atlas'
import { Decoder, HopIn, PlantFlag } from './forms'
import './tailwind.css'

const stops = { atlas: 'The Atlas (map)', flag: 'Plant a Flag', decoder: 'Lat/Long Decoder', hop: 'Hop In (log in)' }
type Stop = keyof typeof stops

function Pinguin() {
  const [stop, setStop] = useState<Stop>('atlas')
  const [explorer, setExplorer] = useState<string | null>(null)
  return (
    <div className="flex min-h-screen">
      <aside className="w-56 shrink-0 space-y-2 bg-royal p-5 text-white">
        <h1 className="text-2xl font-black">Pinguin</h1>
        <p className="pb-4 text-sm">{explorer ? `Ahoy, ${explorer}!` : 'Waddling as a guest'}</p>
        {(Object.keys(stops) as Stop[]).map((key) => (
          <button key={key} onClick={() => setStop(key)} className={`block w-full rounded-lg px-3 py-2 text-left ${key === stop ? 'bg-white text-royal' : ''}`}>
            {stops[key]}
          </button>
        ))}
      </aside>
      <main className="flex-1 p-8">
        {stop === 'atlas' && <Atlas onPlant={() => setStop('flag')} />}
        {stop === 'flag' && <PlantFlag />}
        {stop === 'decoder' && <Decoder />}
        {stop === 'hop' && <HopIn onEnter={setExplorer} />}
      </main>
    </div>
  )
}

createRoot(document.getElementById('root')!).render(<Pinguin />)
