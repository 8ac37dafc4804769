export const houseTeas = [
  { id: 'h1', name: 'Morning Ember', origin: 'India', tins: 40, price: 12 },
  { id: 'h2', name: 'Jade Lantern', origin: 'China', tins: 25, price: 18 },
  { id: 'h3', name: 'Harbour Sencha', origin: 'Japan', tins: 15, price: 20 },
  { id: 'h4', name: 'Monsoon Chai', origin: 'India', tins: 20, price: 10 },
];

export const databases = {
  dockside_warehouse: [
    { id: 'd1', name: 'Highland Purple', origin: 'Kenya', tins: 30, price: 14 },
    { id: 'd2', name: 'Cloud Oolong', origin: 'Taiwan', tins: 12, price: 26 },
  ],
  market_stall: [
    { id: 'm1', name: 'Red Dune Rooibos', origin: 'South Africa', tins: 18, price: 9 },
    { id: 'm2', name: 'Silver Ridge', origin: 'Nepal', tins: 6, price: 31 },
    { id: 'm3', name: 'Smoked Pine', origin: 'China', tins: 10, price: 16 },
  ],
};

export const money = (n) => `$${n.toFixed(2)}`;
