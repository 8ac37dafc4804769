export const STAGES = ['Intro', 'Pitched', 'Diligence', 'Committed'];
export const TARGET = 1500000;
export const money = (n) => '$' + n.toLocaleString('en-US');

export const INVESTORS = [
  { id: 1, name: 'Priya Raman', firm: 'Northlight Ventures', email: 'priya@northlight.example', amount: 400000, stage: 'Committed', notes: [{ date: '2026-03-10', text: 'Signed the SAFE, wire due Friday.' }] },
  { id: 2, name: 'Tom Becker', firm: 'Juniper Capital', email: 'tom@juniper.example', amount: 250000, stage: 'Diligence', notes: [{ date: '2026-03-12', text: 'Wants cohort retention by month.' }] },
  { id: 3, name: 'Alice Okafor', firm: 'Tidewater Angels', email: 'alice@tidewater.example', amount: 50000, stage: 'Committed', notes: [] },
  { id: 4, name: 'Marco Silva', firm: 'Foundry Lane', email: 'marco@foundrylane.example', amount: 300000, stage: 'Pitched', notes: [] },
  { id: 5, name: 'Hana Sato', firm: 'Juniper Capital', email: 'hana@juniper.example', amount: 150000, stage: 'Intro', notes: [] },
  { id: 6, name: 'Owen Price', firm: 'Kestrel Seed Fund', email: 'owen@kestrel.example', amount: 200000, stage: 'Pitched', notes: [{ date: '2026-03-04', text: 'Partner meeting next Tuesday.' }] },
];
