import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export interface Visit { date: string; work: string; fee: number }
export interface Details { name: string; email: string; town: string; piano: string }
export interface Client extends Details { id: string; visits: Visit[] }

const seed: Client[] = [
  { id: 'c1', name: 'Agnes Thorley', email: 'agnes@example.com', town: 'Ludlow', piano: 'Bechstein upright',
    visits: [{ date: '2025-06-02', work: 'Pitch raise', fee: 110 }, { date: '2024-11-20', work: 'Standard tuning', fee: 70 }] },
  { id: 'c2', name: 'St Bride’s Hall', email: 'hall@example.org', town: 'Tenbury', piano: 'Steinway Model B',
    visits: [{ date: '2026-02-11', work: 'Concert tuning', fee: 140 }] },
  { id: 'c3', name: 'Marcus Oyelaran', email: 'marcus@example.com', town: 'Clun', piano: 'Yamaha U3',
    visits: [{ date: '2025-04-28', work: 'Tuning and two new strings', fee: 95 }] },
  { id: 'c4', name: 'Fenella Rusk', email: 'fenella@example.com', town: 'Ludlow', piano: 'Kawai baby grand',
    visits: [{ date: '2026-01-09', work: 'Tuning and voicing', fee: 120 }] },
  { id: 'c5', name: 'Dai Probert', email: 'dai@example.com', town: 'Knighton', piano: 'Yamaha B1',
    visits: [{ date: '2025-12-03', work: 'Standard tuning', fee: 70 }] },
];

interface Book {
  clients: Client[];
  add: (details: Details) => void;
  update: (id: string, details: Details) => void;
  remove: (id: string) => void;
  logVisit: (id: string, visit: Visit) => void;
}

export const useBook = create<Book>()(
  persist(
    (set) => ({
      clients: seed,
      add: (details) => set((s) => ({ clients: [...s.clients, { ...details, id: `c${Date.now()}`, visits: [] }] })),
      update: (id, details) => set((s) => ({ clients: s.clients.map((c) => (c.id === id ? { ...c, ...details } : c)) })),
      remove: (id) => set((s) => ({ clients: s.clients.filter((c) => c.id !== id) })),
      logVisit: (id, visit) =>
        set((s) => ({ clients: s.clients.map((c) => (c.id === id ? { ...c, visits: [visit, ...c.visits] } : c)) })),
    }),
    { name: 'middle-c' },
  ),
);

export const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
export const lastTuned = (client: Client) => client.visits.map((v) => v.date).sort().at(-1);

export function isDue(client: Client) {
  const cutoff = new Date();
  cutoff.setMonth(cutoff.getMonth() - 6);
  const last = lastTuned(client);
  return !last || new Date(last) < cutoff;
}
