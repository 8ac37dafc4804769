import { create } from 'zustand';

export const SLOTS = {
  morning: { label: 'Morning 9:00am-12:00pm', price: 35 },
  afternoon: { label: 'Afternoon 1:00pm-4:00pm', price: 35 },
  full: { label: 'Full day 9:00am-4:00pm', price: 65 }
};

export const DAYS = Array.from({ length: 21 }, (_, i) =>
  new Date(Date.now() + (i + 1) * 864e5).toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' })
);

export const priceOf = visits => visits.reduce((total, v) => total + SLOTS[v.slot].price, 0);
export const describe = visits => visits.map(v => `${v.day}, ${SLOTS[v.slot].label}`).join('; ');

export const useBookings = create((set, get) => ({
  orders: [],
  mail: [],
  complete({ name, email, service, visits, method = 'Card on arrival' }) {
    const order = { ref: `SH-${2041 + get().orders.length}`, name, email, service, visits, method, total: priceOf(visits) };
    const summary = `${service} for ${name}. ${describe(visits)}. Total $${order.total}.`;
    set(state => ({
      orders: [order, ...state.orders],
      mail: [{ to: 'admin@sparehands.example', role: 'Administrator', ref: order.ref, summary }, ...state.mail]
    }));
    return order;
  }
}));
