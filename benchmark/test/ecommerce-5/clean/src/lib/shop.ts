export interface Product { id: number; name: string; category: string; price: number; blurb: string; specs: string }
export interface Line { id: number; quantity: number }
export interface Order { number: string; name: string; address: string; lines: Line[]; total: number }

export const PRODUCTS: Product[] = [
  { id: 1, name: 'Heron 150 Reflector', category: 'Telescopes', price: 320, blurb: 'A tabletop light bucket for galaxies.', specs: '150 mm mirror, f/5, weighs 9 kg' },
  { id: 2, name: 'Wren 80 Refractor', category: 'Telescopes', price: 210, blurb: 'Sharp lunar views from a rucksack.', specs: '80 mm doublet, f/7, weighs 3 kg' },
  { id: 3, name: 'Owl 10x50', category: 'Binoculars', price: 95, blurb: 'Sweep the Milky Way by hand.', specs: '6.5 degree field, waterproof body' },
  { id: 4, name: 'Nightjar 15x70', category: 'Binoculars', price: 140, blurb: 'For comets and open clusters.', specs: '4.4 degree field, tripod socket' },
  { id: 5, name: 'Red Head Torch', category: 'Accessories', price: 18, blurb: 'Read charts and keep your night vision.', specs: 'Three brightness levels, USB charging' },
  { id: 6, name: 'Star Wheel', category: 'Accessories', price: 12, blurb: 'Dial in the sky for any date and hour.', specs: '25 cm disc for latitudes 45 to 55 north' },
];

export const product = (id: number) => PRODUCTS.find((item) => item.id === id)!;
export const usd = (amount: number) => `$${amount.toFixed(2)}`;

export function totals(lines: Line[], discounted: boolean) {
  const subtotal = lines.reduce((sum, line) => sum + product(line.id).price * line.quantity, 0);
  const discount = discounted ? subtotal * 0.1 : 0;
  const shipping = subtotal >= 200 ? 0 : 9;
  return { subtotal, discount, shipping, total: subtotal - discount + shipping };
}
