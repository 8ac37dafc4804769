import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { Actions, Extras, FillIns, GettingAround } from './panels'
import './base.css'

const tabs = [
  { name: 'Actions', lead: 'Buttons you can press.', Body: Actions },
  { name: 'Fill-ins', lead: 'Forms and their messages.', Body: FillIns },
  { name: 'Getting around', lead: 'Menus that move you about.', Body: GettingAround },
  { name: 'Extras', lead: 'Pieces that open and close.', Body: Extras }
]

function Showcase() {
  const [tab, setTab] = useState(tabs[0])
  return (
    <div className="mx-auto max-w-4xl p-4">
      <h1 className="mb-4 text-2xl font-bold">Slipway Kit</h1>
      <nav className="grid grid-cols-2 border-b-2 border-navy sm:flex">
        {tabs.map(t => (
          <button key={t.name} aria-current={t === tab ? 'page' : undefined} onClick={() => setTab(t)} className={'rounded-t px-4 py-2 ' + (t === tab ? 'bg-navy text-white' : '')}>
            {t.name}
          </button>
        ))}
      </nav>
      <h2 className="mt-4 text-lg font-bold">{tab.name}</h2>
      <p className="mb-4">{tab.lead}</p>
      <main className="grid gap-4 md:grid-cols-2"><tab.Body /></main>
    </div>
  )
}

createRoot(document.getElementById('root')!).render(<Showcase />)
