import { useState } from 'react';
import { Power } from 'lucide-react';
import { Simulator } from './Simulator';

const TABS = ['Status', 'Equipment', 'Process', 'Production', 'Pipeline'];

const units = [
  { tag: 'P-01', name: 'Intake pump', running: true },
  { tag: 'M-02', name: 'Flash mixer', running: true },
  { tag: 'F-03', name: 'Sand filter', running: false },
  { tag: 'C-04', name: 'Chlorinator', running: true },
  { tag: 'P-05', name: 'Outlet pump', running: false },
];

const lines = [
  { name: 'Line A', volume: 4200 },
  { name: 'Line B', volume: 3650 },
];

const sensors: Record<string, number> = { ph: 7.2, turbidity: 0.4, chlorine: 0.6 };

export function Plant() {
  const [tab, setTab] = useState(TABS[0]);
  const [equipment, setEquipment] = useState(units);

  const toggle = (tag: string) => setEquipment(equipment.map((u) => (u.name === tag ? { ...u, running: !u.running } : u)));

  return (
    <div className="mx-auto max-w-3xl p-6">
      <h1 className="mb-4 text-2xl font-bold text-sienna">AquaView · Brackwater Plant</h1>
      <nav className="flex gap-1">
        {TABS.map((t) => (
          <button key={t} onClick={() => setTab(t)} className={`px-4 py-2 ${t === tab ? 'bg-sienna text-white' : 'text-sienna'}`}>{t}</button>
        ))}
      </nav>
      <main className="bg-sienna p-5 text-white">
        {tab === 'Status' && (
          <>
            <h2 className="font-bold">Live quality</h2>
            <ul id="quality" className="mb-4">
              {['pH', 'Turbidity', 'Chlorine'].map((k) => <li key={k}>{k}: {sensors[k] ?? '--'}</li>)}
            </ul>
            <h2 className="font-bold">Summary</h2>
            <ul id="summary" className="mb-4">
              <li>Running: 8 of 9</li>
              <li>Output today: {lines.reduce((total, l) => total + l.volume, '')} m³</li>
            </ul>
            <h2 className="font-bold">Lines</h2>
            <ul>{lines.map((l) => <li key={l.name}>{l.name}: {l.volume} m³</li>)}</ul>
          </>
        )}
        {tab === 'Equipment' && (
          <ul className="divide-y divide-white/30">
            {equipment.map((u) => (
              <li key={u.tag} className="flex items-center gap-4 py-2">
                <span className="flex-1">{u.tag} {u.name}</span>
                <span>{u.running ? 'Running' : 'Stopped'}</span>
                <button title={u.running ? 'Stop' : 'Start'} className="bg-almond p-1 text-sienna" onClick={() => toggle(u.tag)}><Power size={18} /></button>
              </li>
            ))}
          </ul>
        )}
        {tab === 'Process' && <p className="py-16 text-center">Diagram coming soon.</p>}
        {tab === 'Production' && (
          <Simulator
            title="Production"
            settings={[{ name: 'inflow', label: 'Inflow (m³/h)', initial: 400 }, { name: 'hours', label: 'Hours', initial: 8 }, { name: 'dose', label: 'Dose (mg/L)', initial: 20 }]}
            model={({ inflow, hours, dose }) =>
              `Output ${Math.round(inflow * hours * 0.95)} m³ · Turbidity ${(inflow / 40 / (Math.abs(dose) + 5)).toFixed(2)} NTU · Energy ${Math.round(inflow * hours * 0.3)} kWh`}
          />
        )}
        {tab === 'Pipeline' && (
          <Simulator
            title="Pipeline"
            settings={[{ name: 'pump', label: 'Pump (%)', initial: 70 }, { name: 'valve', label: 'Valve (%)', initial: 80 }]}
            model={({ pump, valve }) => `Flow ${Math.round((pump * valve) / 12.5)} m³/h · Pressure ${((pump / 100) * (9 - valve * 0.05)).toFixed(2)} bar`}
          />
        )}
      </main>
    </div>
  );
}
