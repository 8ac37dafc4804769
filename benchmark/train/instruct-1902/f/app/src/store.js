import { create } from 'zustand'

export const goods = [
  { id: 1, title: 'Quince Jelly', shelf: 'Preserves', units: 40, price: 6 },
  { id: 2, title: 'Rye Crackers', shelf: 'Bakery', units: 75, price: 3 },
  { id: 3, title: 'Pear Cider', shelf: 'Drinks', units: 28, price: 8 },
  { id: 4, title: 'Pickled Beets', shelf: 'Preserves', units: 17, price: 5 },
  { id: 5, title: 'Mint Cordial', shelf: 'Drinks', units: 30, price: 7 },
]

export const usePanel = create((set) => ({
  person: null,
  entries: goods,
  signIn: (name, secret) => {
    if (name.trim() !== 'marta' || !secret) return false
    set({ person: 'Marta Quill' })
    return true
  },
  signOut: () => set({ person: null }),
  create: (entry) => set((s) => ({ entries: [...s.entries, { ...entry, id: Math.max(0, ...s.entries.map((e) => e.id)) + 1 }] })),
  change: (id, entry) => set((s) => ({ entries: s.entries.map((e) => (e.id === id ? { ...entry, ...e } : e)) })),
  remove: (id) => set((s) => ({ entries: s.entries.filter((e) => e.id !== id) })),
}))
