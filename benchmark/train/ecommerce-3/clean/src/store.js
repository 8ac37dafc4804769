import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const products = [
  { id: 1, name: 'Borosilicate beaker 250 ml', group: 'Glassware', price: 4.2, stock: 80, text: 'Low form with spout, graduated every 50 ml. Autoclavable.' },
  { id: 2, name: 'Nitrile gloves, box of 100', group: 'Safety', price: 8.5, stock: 120, text: 'Powder-free, medium, with textured fingertips.' },
  { id: 3, name: 'Acetone 2.5 L', group: 'Solvents', price: 18, stock: 24, text: 'Technical grade for rinsing. Keep in a flammables cabinet.' },
  { id: 4, name: 'Volumetric flask 100 ml', group: 'Glassware', price: 12.4, stock: 35, text: 'Class A with a plastic stopper and batch certificate.' },
  { id: 5, name: 'Magnetic hotplate stirrer', group: 'Equipment', price: 165, stock: 4, text: 'Ceramic top, heats to 310 degrees, up to 1500 rpm.' },
  { id: 6, name: 'Splash goggles', group: 'Safety', price: 6.75, stock: 60, text: 'Indirect vents and an anti-fog lens. Fits over spectacles.' },
  { id: 7, name: 'Ethanol absolute 1 L', group: 'Solvents', price: 26, stock: 18, text: 'Analytical grade, supplied in an amber bottle.' },
  { id: 8, name: 'Pocket pH meter', group: 'Equipment', price: 54, stock: 9, text: 'Two-point calibration with buffer sachets included.' },
];
export const grants = [
  { code: 'CAT-2041', title: 'Green catalysis', budget: 2500 },
  { code: 'POL-1187', title: 'Polymer recycling', budget: 900 },
  { code: 'TCH-0300', title: 'First-year teaching labs', budget: 300 },
];
export const money = (n) => n.toLocaleString('en-GB', { style: 'currency', currency: 'GBP' });
export const productOf = (id) => products.find((p) => p.id === id);
export function totals(lines) {
  const subtotal = lines.reduce((sum, l) => sum + productOf(l.id).price * l.qty, 0);
  const vat = Math.round(subtotal * 20) / 100;
  return { subtotal, vat, total: subtotal + vat };
}
const live = (orders) => orders.filter((o) => o.status !== 'Cancelled');
export const spent = (orders, code) => live(orders).filter((o) => o.grant === code).reduce((sum, o) => sum + totals(o.lines).total, 0);
export const inStock = (orders, p) => p.stock - live(orders).flatMap((o) => o.lines).filter((l) => l.id === p.id).reduce((n, l) => n + l.qty, 0);

export const useShop = create(persist((set, get) => ({
  basket: [],
  orders: [
    { no: 'ST-502', date: '2026-03-13', name: 'Imogen Tull', room: 'B2.14', grant: 'POL-1187', status: 'Awaiting picking', lines: [{ id: 3, qty: 5 }] },
    { no: 'ST-501', date: '2026-03-04', name: 'Kofi Mensah', room: 'A1.03', grant: 'CAT-2041', status: 'Delivered', lines: [{ id: 5, qty: 1 }, { id: 2, qty: 10 }] },
  ],
  add: (id) => set(({ basket }) => ({
    basket: basket.some((l) => l.id === id) ? basket.map((l) => (l.id === id ? { ...l, qty: l.qty + 1 } : l)) : [...basket, { id, qty: 1 }],
  })),
  setQty: (id, qty) => set(({ basket }) => ({ basket: basket.map((l) => (l.id === id ? { ...l, qty } : l)) })),
  remove: (id) => set(({ basket }) => ({ basket: basket.filter((l) => l.id !== id) })),
  place: (form) => {
    const { orders, basket } = get();
    const order = { ...form, no: `ST-${501 + orders.length}`, date: new Date().toISOString().slice(0, 10), status: 'Awaiting picking', lines: basket };
    set({ orders: [order, ...orders], basket: [] });
    return order.no;
  },
  cancel: (no) => set(({ orders }) => ({ orders: orders.map((o) => (o.no === no ? { ...o, status: 'Cancelled' } : o)) })),
}), { name: 'science-stores' }));
