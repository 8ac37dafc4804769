import { create } from "zustand";
import { persist } from "zustand/middleware";

export const TAKEN = [
  { domain: "example.com", since: 1995 },
  { domain: "google.com", since: 1997 },
  { domain: "bluekettle.net", since: 2014 },
  { domain: "nameharbor.io", since: 2021 },
];
const PRICES = { com: 12, net: 14, org: 11, io: 39 };

export const useDomains = create(
  persist(
    (set, get) => ({
      chosen: null,
      owned: [],
      check(domain) {
        const registered = [...TAKEN, ...get().owned];
        return { domain, available: !registered.includes(domain), price: PRICES[domain.split(".").pop()] || 18 };
      },
      choose: (chosen) => set({ chosen }),
      register: (details) => set((s) => ({ owned: [...s.owned, { ...s.chosen, ...details }], chosen: null })),
    }),
    { name: "nameharbor" }
  )
);
