import { createContext, useContext, useEffect, useState } from 'react';

export const PRODUCTS = [
  { id: 'salmon', name: 'Salmon Training Bites', kind: 'Treats', price: 9, art: '🐟', about: 'Pea-sized and soft, with wild salmon as the only protein.' },
  { id: 'rope', name: 'Hemp Tug Rope', kind: 'Toys', price: 14, art: '🧶', about: 'Hand-knotted hemp that stands up to daily tug of war.' },
  { id: 'harness', name: 'Trail Harness', kind: 'Walking', price: 42, art: '🦮', about: 'Padded, reflective and adjustable at four points.' },
  { id: 'biscuit', name: 'Peanut Butter Biscuits', kind: 'Treats', price: 7.5, art: '🥜', about: 'Oven baked from oats and unsweetened peanuts.' },
  { id: 'puzzle', name: 'Snuffle Puzzle', kind: 'Toys', price: 26, art: '🧩', about: 'Twelve hiding places for kibble on rainy afternoons.' },
  { id: 'leash', name: 'Hands-Free Leash', kind: 'Walking', price: 32, art: '🐕', about: 'A waist belt and bungee section for morning runs.' },
  { id: 'chew', name: 'Sweet Potato Chews', kind: 'Treats', price: 11, art: '🍠', about: 'Thick slices, slowly dried. Nothing else.' },
  { id: 'ball', name: 'Glow Fetch Ball', kind: 'Toys', price: 8, art: '🎾', about: 'Charges under a lamp and floats in water.' },
];
export const find = (id) => PRODUCTS.find((p) => p.id === id);
export const usd = (n) => `$${n.toFixed(2)}`;

const Shop = createContext();
export const useShop = () => useContext(Shop);

export function ShopProvider({ children }) {
  const [state, setState] = useState(() => ({ cart: {}, promo: false, orders: [], ...JSON.parse(localStorage.getItem('wagbox')) }));
  useEffect(() => localStorage.setItem('wagbox', JSON.stringify(state)), [state]);
  const patch = (change) => setState((s) => ({ ...s, ...change }));
  const lines = Object.entries(state.cart).filter(([, qty]) => qty > 0).map(([id, qty]) => ({ ...find(id), qty }));
  const subtotal = lines.reduce((n, l) => n + l.price * l.qty, 0);
  const discount = state.promo ? Math.round(subtotal * 10) / 100 : 0;
  const shipping = subtotal >= 50 ? 0 : 5;
  const total = subtotal - discount + shipping;
  const setQty = (id, qty) => patch({ cart: { ...state.cart, [id]: qty } });
  const add = (id) => setQty(id, (state.cart[id] || 0) + 1);
  const placeOrder = (customer) => {
    const order = { number: `WB-${1041 + state.orders.length}`, date: new Date().toDateString(), customer, lines, total };
    patch({ orders: [order, ...state.orders], cart: {}, promo: false });
    return order.number;
  };
  return <Shop.Provider value={{ ...state, lines, subtotal, discount, shipping, total, patch, setQty, add, placeOrder }}>{children}</Shop.Provider>;
}
