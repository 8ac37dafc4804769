export const PLACES = [
  { name: 'Central Hospital', category: 'Health', address: '4 Linden Road', hours: 'Open 24 hours', x: 300, y: 150 },
  { name: 'Westfield Clinic', category: 'Health', address: '61 Barley Lane', hours: '08:00–18:00', x: 120, y: 300 },
  { name: 'Orchard School', category: 'Education', address: '12 Orchard Way', hours: '08:30–16:00', x: 560, y: 90 },
  { name: 'City Library', category: 'Education', address: '2 Guild Square', hours: '09:00–20:00', x: 420, y: 240 },
  { name: 'Heron Park', category: 'Leisure', address: '90 River Walk', hours: '06:00–22:00', x: 650, y: 310 },
  { name: 'Central Bus Station', category: 'Transport', address: '1 Depot Street', hours: '05:00–23:30', x: 150, y: 80 },
];
