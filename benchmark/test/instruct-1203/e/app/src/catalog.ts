export interface Product {
  name: string;
  price: number;
  blurb: string;
  specs: string[];
}

export const catalog: Product[] = [
  { name: 'Drift Headphones', price: 189, blurb: 'Over-ear calm for open offices.', specs: ['Active noise cancelling', '40 hours of battery', 'Wool cushions'] },
  { name: 'Pebble Speaker', price: 79, blurb: 'Pocket-sized and ready for rain.', specs: ['IP67 rated', '14 hours of battery', '310 g'] },
  { name: 'Hearth Speaker', price: 249, blurb: 'Warm sound for the whole room.', specs: ['60 W output', 'Wi-Fi and Bluetooth', 'Walnut case'] },
  { name: 'Wisp Earbuds', price: 99, blurb: 'Light enough to forget.', specs: ['4 g each', 'Wireless charging', 'Four tip sizes'] },
  { name: 'Orbit Turntable', price: 329, blurb: 'Your records, without the rumble.', specs: ['Belt drive', '33 and 45 rpm', 'Built-in preamp'] },
];
