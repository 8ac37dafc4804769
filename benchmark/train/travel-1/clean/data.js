const BREAKFAST = 12;

const ROOMS = [
  { id: 'orchard', name: 'Orchard Room', sleeps: 2, rate: 110, hue: 95, icon: '🍏', about: 'A queen bed and a window seat over the apple trees.', perks: ['Queen bed', 'Rain shower', 'Garden view'] },
  { id: 'attic', name: 'Attic Nook', sleeps: 1, rate: 68, hue: 35, icon: '📚', about: 'A snug single under the beams, with a shelf of old novels.', perks: ['Single bed', 'Writing desk', 'Skylight'] },
  { id: 'coach', name: 'Coach House', sleeps: 5, rate: 195, hue: 15, icon: '🏡', about: 'Two bedrooms and a kitchenette across the courtyard.', perks: ['Two bedrooms', 'Kitchenette', 'Dogs welcome'] },
  { id: 'millpond', name: 'Millpond Suite', sleeps: 3, rate: 150, hue: 200, icon: '🦆', about: 'A sitting room, a roll-top bath and a balcony by the water.', perks: ['King bed', 'Sofa bed', 'Balcony'] },
  { id: 'lavender', name: 'Lavender Twin', sleeps: 2, rate: 92, hue: 270, icon: '🌿', about: 'Two beds on the ground floor, opening onto the herb garden.', perks: ['Twin beds', 'Step-free', 'Patio'] },
  { id: 'hayloft', name: 'Hayloft', sleeps: 4, rate: 165, hue: 48, icon: '🌾', about: 'A bright family room with bunks and a wood stove.', perks: ['Double bed', 'Bunks', 'Wood stove'] },
];

const SEED_RESERVATIONS = [
  { number: 'WH-318', room: 'millpond', from: '2026-05-08', to: '2026-05-10', guests: 2, breakfast: true, name: 'Alma Prescott', email: 'alma@example.com' },
  { number: 'WH-319', room: 'attic', from: '2026-06-12', to: '2026-06-15', guests: 1, breakfast: false, name: 'Alma Prescott', email: 'alma@example.com' },
];

const SEED_ENTRIES = [
  { name: 'Ruben T.', stars: 5, text: 'The plum jam alone is worth the drive.' },
  { name: 'Mei and Carl', stars: 4, text: 'Quiet, warm and spotless. The stairs do creak!' },
  { name: 'Odile F.', stars: 5, text: 'Our children still talk about feeding the ducks.' },
];
