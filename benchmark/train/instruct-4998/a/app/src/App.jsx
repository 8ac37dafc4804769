import { useState } from 'react';
import MapPane from './panes/MapPane.jsx';
import InquiryPane from './panes/InquiryPane.jsx';
import ServicesPane from './panes/ServicesPane.jsx';
import ParticipationPane from './panes/ParticipationPane.jsx';
import ComplaintsPane from './panes/ComplaintsPane.jsx';

const FEATURES = [
  ['Map Browsing', 'Look around the municipal map'],
  ['Special Data Inquiry', 'Query public facilities'],
  ['Convenience Services', 'Book a municipal service'],
  ['Citizen Participation', 'Take part in urban management'],
  ['Complaint Channels', 'Complaints and suggestions'],
];

export default function App() {
  const [open, setOpen] = useState(0);
  const [requests, setRequests] = useState([]);
  const [votes, setVotes] = useState([]);
  const [cases, setCases] = useState([{ type: 'Suggestion', name: 'Mara Quill', subject: 'More benches', details: 'River Walk needs seating near the bridge.' }]);
  return (
    <>
      <header className="banner"><h1>Harwick Convenience Life Map</h1><p>A service of the municipal administration</p></header>
      <div className="shell">
        <nav>
          {FEATURES.map(([title, hint], i) => (
            <button key={title} className={i === open ? 'current' : ''} onClick={() => setOpen(i)}><strong>{title}</strong><small>{hint}</small></button>
          ))}
        </nav>
        <main>
          <h2>{FEATURES[open][0]}</h2>
          {open === 0 && <MapPane />}
          {open === 1 && <InquiryPane />}
          {open === 2 && <ServicesPane requests={requests} onRequest={(r) => setRequests([r, ...requests])} />}
          {open === 3 && <ParticipationPane votes={votes} onVote={(t) => setVotes([...votes, t])} />}
          {open === 4 && <ComplaintsPane cases={cases} onCase={(c) => setCases([c, ...cases])} />}
        </main>
      </div>
    </>
  );
}
