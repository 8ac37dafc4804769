const PLACES = [
    { name: 'Millgate Clinic', category: 'Health', address: '14 Millgate', hours: '08:00-18:00', phone: '555-0110', x: 170, y: 120 },
    { name: 'Central Library', category: 'Education', address: '2 Charter Square', hours: '09:00-20:00', phone: '555-0121', x: 370, y: 215 },
    { name: 'Heron Park', category: 'Leisure', address: '90 Orchard Way', hours: '06:00-22:00', phone: '555-0132', x: 600, y: 100 },
    { name: 'Weir Bus Station', category: 'Transport', address: '7 Weir Road', hours: '05:00-23:30', phone: '555-0143', x: 560, y: 335 },
    { name: 'Southbank Hospital', category: 'Health', address: '33 Ferry Lane', hours: 'Always open', phone: '555-0154', x: 200, y: 395 },
    { name: 'Larch School', category: 'Education', address: '5 Larch Hill', hours: '08:00-16:00', phone: '555-0165', x: 380, y: 70 }
];

const SERVICES = [
    { name: 'Bulky waste pickup', office: 'Sanitation Office' },
    { name: 'Parking permit renewal', office: 'Traffic Office' },
    { name: 'Water meter inspection', office: 'Water Board' }
];

const PROPOSALS = [
    { id: 1, title: 'Cycle lane on Weir Road', votes: 212 },
    { id: 2, title: 'Evening lighting in Heron Park', votes: 147 },
    { id: 3, title: 'Saturday market on Charter Square', votes: 98 }
];
