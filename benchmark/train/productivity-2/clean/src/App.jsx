import { useState } from 'react';
import Clients from './Clients';
import Report from './Report';
import Timesheet from './Timesheet';
import { CLIENTS, ENTRIES, sumHours, useStored } from './data';

const TABS = ['Timesheet', 'Clients', 'Report'];

export default function App() {
  const [tab, setTab] = useState(TABS[0]);
  const [entries, setEntries] = useStored('tally:entries', ENTRIES);
  const [clients, setClients] = useStored('tally:clients', CLIENTS);
  const logged = sumHours(entries);

  return (
    <div className="app">
      <header>
        <div className="logo">⏱ Tally</div>
        <div className="tabs">
          {TABS.map((name) => (
            <div key={name} className={name === tab ? 'tab active' : 'tab'} onClick={() => setTab(name)}>{name}</div>
          ))}
        </div>
        <div className="logged">Total hours <b>{logged}</b></div>
      </header>
      {tab === 'Timesheet' && <Timesheet entries={entries} setEntries={setEntries} clients={clients} />}
      {tab === 'Clients' && <Clients clients={clients} setClients={setClients} />}
      {tab === 'Report' && <Report entries={entries} clients={clients} />}
    </div>
  );
}
