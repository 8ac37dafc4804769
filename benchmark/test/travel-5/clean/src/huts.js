export const DINNER = 18;

export const HUTS = [
  { id: 1, name: 'Marmot Col Hut', range: 'Grey Teeth', altitude: 2410, price: 42, bunks: 12, walk: 3, about: 'A stone hut on the pass, with a wood stove and a drying room.' },
  { id: 2, name: 'Blue Ice Refuge', range: 'Glacier Massif', altitude: 3050, price: 105, bunks: 8, walk: 6, about: 'Perched above the icefall. Crampons are needed for the last hour.' },
  { id: 3, name: 'Larch Meadow Lodge', range: 'Lake Fells', altitude: 1520, price: 35, bunks: 20, walk: 2, about: 'An easy first night for families, beside a working dairy.' },
  { id: 4, name: 'Ibex Ledge Cabin', range: 'Grey Teeth', altitude: 2780, price: 58, bunks: 10, walk: 5, about: 'Small and airy, at the foot of the classic north ridge.' },
  { id: 5, name: 'Tarn Edge Bothy', range: 'Lake Fells', altitude: 1890, price: 28, bunks: 14, walk: 4, about: 'Simple bunks by a clear lake that is warm enough for an August swim.' },
  { id: 6, name: 'Moraine House', range: 'Glacier Massif', altitude: 2230, price: 64, bunks: 16, walk: 3, about: 'A solar-powered base for glacier courses, with hot showers.' },
];

export const hutById = (id) => HUTS.find((hut) => hut.id === id);
export const today = () => new Date().toISOString().slice(0, 10);

export function quote(hut, { nights, walkers, dinner }) {
  const beds = hut.price * nights * walkers;
  const meals = dinner ? DINNER * nights * walkers : 0;
  return { beds, meals, total: beds + meals };
}
