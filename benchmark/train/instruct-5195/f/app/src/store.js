import { create } from "zustand";

export const useField = create((set) => ({
  operator: null,
  fix: null,
  waypoints: [],
  signIn: (operator) => set({ operator }),
  signOut: () => set({ operator: null, fix: null }),
  takeFix: (point) => set((s) => ({ fix: s.fix ?? point })),
  dropWaypoint: (name) => set((s) => ({ waypoints: [...s.waypoints, { ...s.fix, name, key: Math.random() }], fix: null })),
  removeWaypoint: (key) => set((s) => ({ waypoints: s.waypoints.filter((w) => w.key !== key) })),
}));
