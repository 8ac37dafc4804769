import { create } from "zustand";
import { persist } from "zustand/middleware";

export const SERVICES = ["Self-service", "Service wash", "Ironing", "Dry cleaning"];
export type Taking = { id: number; note: string; service: string; date: string; amount: number };
export type Machine = { id: number; name: string; size: string; working: boolean };

const takings: Taking[] = [
  { id: 1, note: "Rugby club kit", service: "Service wash", date: "2026-03-15", amount: 84 },
  { id: 2, note: "Weekend coin boxes", service: "Self-service", date: "2026-03-14", amount: 312.5 },
  { id: 3, note: "Mr Okafor shirts", service: "Ironing", date: "2026-03-12", amount: 22.5 },
  { id: 4, note: "Seaview Guesthouse linen", service: "Service wash", date: "2026-03-11", amount: 146 },
  { id: 5, note: "Wedding dress", service: "Dry cleaning", date: "2026-03-09", amount: 95 },
  { id: 6, note: "Midweek coin boxes", service: "Self-service", date: "2026-03-05", amount: 208 },
  { id: 7, note: "Bistro tablecloths", service: "Ironing", date: "2026-03-03", amount: 48 },
  { id: 8, note: "Choir robes", service: "Dry cleaning", date: "2026-03-02", amount: 134 },
];
const machines: Machine[] = [
  { id: 1, name: "Washer 1", size: "8 kg", working: true },
  { id: 2, name: "Washer 2", size: "8 kg", working: true },
  { id: 3, name: "Washer 3", size: "18 kg", working: false },
  { id: 4, name: "Dryer A", size: "14 kg", working: true },
  { id: 5, name: "Dryer B", size: "14 kg", working: true },
  { id: 6, name: "Steam press", size: "Twin board", working: true },
];

interface Shop {
  takings: Taking[];
  machines: Machine[];
  target: number;
  save: (t: Taking) => void;
  remove: (id: number) => void;
  toggle: (id: number) => void;
  setTarget: (target: number) => void;
}
export const useShop = create<Shop>()(persist((set) => ({
  takings, machines, target: 2100,
  save: (t) => set((s) => ({ takings: t.id ? s.takings.map((x) => (x.id === t.id ? t : x)) : [{ ...t, id: Date.now() }, ...s.takings] })),
  remove: (id) => set((s) => ({ takings: s.takings.filter((x) => x.id !== id) })),
  toggle: (id) => set((s) => ({ machines: s.machines.map((m) => (m.id === id ? { ...m, working: !m.working } : m)) })),
  setTarget: (target) => set({ target }),
}), { name: "suds-corner" }));

export const money = (n: number) => n.toLocaleString("en-GB", { style: "currency", currency: "GBP" });
export const sum = (list: Taking[]) => list.reduce((n, t) => n + t.amount, 0);
