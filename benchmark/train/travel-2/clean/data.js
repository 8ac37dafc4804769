const CATEGORIES = ['Food', 'Transport', 'Stay', 'Sights'];

const SAMPLE_TRIPS = [
  {
    id: 1, destination: 'Lisbon', emoji: '🚋', start: '2026-04-10', end: '2026-04-12', budget: 700,
    plans: [
      { id: 11, day: 0, time: '15:00', title: 'Check in at the guesthouse' },
      { id: 12, day: 0, time: '20:00', title: 'Fado dinner' },
      { id: 13, day: 1, time: '09:30', title: 'Tram to the castle' },
      { id: 14, day: 1, time: '14:00', title: 'Tile museum' },
      { id: 15, day: 2, time: '10:00', title: 'Riverside bike ride' },
    ],
    expenses: [
      { id: 16, title: 'Return flights', category: 'Transport', amount: 210 },
      { id: 17, title: 'Guesthouse, two nights', category: 'Stay', amount: 180 },
      { id: 18, title: 'Dinner reservation', category: 'Food', amount: 45 },
      { id: 19, title: 'Metro pass', category: 'Transport', amount: 20 },
    ],
    packing: [
      { id: 20, title: 'Passport', packed: true },
      { id: 21, title: 'Walking shoes', packed: false },
      { id: 22, title: 'Sun cream', packed: false },
    ],
  },
  {
    id: 2, destination: 'Bergen', emoji: '⛰️', start: '2026-06-18', end: '2026-06-21', budget: 1200,
    plans: [
      { id: 23, day: 0, time: '17:00', title: 'Harbour walk' },
      { id: 24, day: 2, time: '08:00', title: 'Fjord cruise' },
    ],
    expenses: [
      { id: 25, title: 'Cabin deposit', category: 'Stay', amount: 320 },
      { id: 26, title: 'Cruise ticket', category: 'Sights', amount: 95 },
    ],
    packing: [{ id: 27, title: 'Rain jacket', packed: false }],
  },
  {
    id: 3, destination: 'Ljubljana', emoji: '🐉', start: '2026-09-04', end: '2026-09-06', budget: 500,
    plans: [{ id: 28, day: 1, time: '11:00', title: 'Open-air food market' }],
    expenses: [{ id: 29, title: 'Night train', category: 'Transport', amount: 89 }],
    packing: [{ id: 30, title: 'Earplugs', packed: false }],
  },
];
