import { createContext, useContext, useEffect, useState } from 'react';

export const TEAS = [
  { id: 1, name: 'Harbour Breakfast', type: 'Black', price: 9.5, origin: 'Assam', brew: '4 min at 100°C', notes: 'Malty and brisk, made for milk.', tint: 'bg-amber-100' },
  { id: 2, name: 'Spring Sencha', type: 'Green', price: 14, origin: 'Shizuoka', brew: '1 min at 75°C', notes: 'Sweet grass with a sea-air finish.', tint: 'bg-lime-100' },
  { id: 3, name: 'Sleepy Meadow', type: 'Herbal', price: 7.25, origin: 'Nile Delta', brew: '6 min at 100°C', notes: 'Whole chamomile and lemon balm.', tint: 'bg-yellow-100' },
  { id: 4, name: 'Jasmine Pearls', type: 'Green', price: 18.5, origin: 'Fujian', brew: '3 min at 80°C', notes: 'Hand-rolled and scented five times.', tint: 'bg-emerald-100' },
  { id: 5, name: 'Smoky Caravan', type: 'Black', price: 11, origin: 'Wuyi Mountains', brew: '4 min at 95°C', notes: 'Pine smoke over dark toffee.', tint: 'bg-orange-100' },
  { id: 6, name: 'Ruby Hibiscus', type: 'Herbal', price: 8, origin: 'Oaxaca', brew: '5 min at 100°C', notes: 'Tart, bright and lovely over ice.', tint: 'bg-rose-100' },
];
export const money = (n) => `$${n.toFixed(2)}`;

function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  useEffect(() => localStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue];
}

const Shop = createContext(null);
export const useShop = () => useContext(Shop);

export function ShopProvider({ children }) {
  const [cart, setCart] = useStored('steep.cart', {});
  const [orders, setOrders] = useStored('steep.orders', []);

  const lines = TEAS.filter((t) => cart[t.id] > 0).map((t) => ({ ...t, qty: cart[t.id] }));
  const count = lines.reduce((sum, l) => sum + l.qty, 0);
  const subtotal = lines.reduce((sum, l) => sum + l.price * l.qty, 0);
  const shipping = subtotal >= 40 ? 0 : 5;
  const total = subtotal + shipping;

  const change = (id, by) => setCart((c) => ({ ...c, [id]: (c[id] ?? 0) + by }));
  const remove = (id) => setCart((c) => ({ ...c, [id]: 0 }));

  function placeOrder(customer) {
    const order = { number: `ST-${2041 + orders.length}`, date: new Date().toDateString(), customer, lines, total };
    setOrders([order, ...orders]);
    setCart({});
    return order;
  }

  return <Shop.Provider value={{ lines, count, subtotal, shipping, total, orders, change, remove, placeOrder }}>{children}</Shop.Provider>;
}
