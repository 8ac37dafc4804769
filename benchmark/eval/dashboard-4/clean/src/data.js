export const KITCHENS = ['Brasserie', 'Banqueting', 'Pastry', 'Room service'];

export const ENTRIES = [
  { id: 1, food: 'Scrambled eggs', kitchen: 'Brasserie', kg: 6, rate: 4, date: '2026-03-15' },
  { id: 2, food: 'Poached salmon', kitchen: 'Banqueting', kg: 3, rate: 18, date: '2026-03-14' },
  { id: 3, food: 'Croissants', kitchen: 'Pastry', kg: 4, rate: 7, date: '2026-03-14' },
  { id: 4, food: 'Roast potatoes', kitchen: 'Banqueting', kg: 12, rate: 2, date: '2026-03-13' },
  { id: 5, food: 'Club sandwiches', kitchen: 'Room service', kg: 2, rate: 11, date: '2026-03-12' },
  { id: 6, food: 'Onion soup', kitchen: 'Brasserie', kg: 8, rate: 3, date: '2026-03-11' },
  { id: 7, food: 'Lemon tart', kitchen: 'Pastry', kg: 5, rate: 9, date: '2026-03-10' },
];

export const euro = (n) => `€${n.toFixed(2)}`;
export const kilos = (n) => `${Number(n.toFixed(2))} kg`;
export const weight = (list) => list.reduce((sum, e) => sum + e.kg, 0);
export const cost = (list) => list.reduce((sum, e) => sum + e.kg * e.rate, 0);
