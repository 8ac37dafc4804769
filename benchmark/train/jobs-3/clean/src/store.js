import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const CATEGORIES = ['Design', 'Writing', 'Audio & video', 'Tutoring']
export const FREELANCER = 'Jun Ashby'
export const CLIENT = 'Marta Ellery'
export const FEE = 0.1
export const usd = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' })

const gigs = [
  { id: 6, title: 'Illustrated wedding invitation', category: 'Design', budget: 350, owner: CLIENT, about: 'A watercolour of our garden venue, with print-ready files for A5 cards.' },
  { id: 5, title: 'Proofread my first novel', category: 'Writing', budget: 1200, owner: 'Owen Pike', about: 'A 90,000 word mystery that needs a last careful read before self-publishing.' },
  { id: 4, title: 'Edit a family holiday film', category: 'Audio & video', budget: 280, owner: CLIENT, about: 'Turn three hours of phone clips into ten minutes with music and titles.' },
  { id: 3, title: 'Spanish conversation practice', category: 'Tutoring', budget: 90, owner: 'Dalia Moss', about: 'Three relaxed online sessions before I move to Valencia.' },
  { id: 2, title: 'Logo for a pottery stall', category: 'Design', budget: 200, owner: 'Kit Sorrel', about: 'Something simple enough to stamp into the base of a mug.' },
  { id: 1, title: 'Polish a best man speech', category: 'Writing', budget: 75, owner: CLIENT, about: 'My brother has the stories but needs them to fit in five minutes.' },
]

const proposals = [
  { id: 1, gigId: 4, by: FREELANCER, price: 250, days: 6, pitch: 'I cut travel films every week and can license the music.', status: 'Pending' },
  { id: 2, gigId: 4, by: 'Ravi Thorne', price: 270, days: 4, pitch: 'Colour correction and two rounds of changes included.', status: 'Pending' },
  { id: 3, gigId: 2, by: FREELANCER, price: 180, days: 5, pitch: 'Three stamp-friendly marks to choose from.', status: 'Pending' },
  { id: 4, gigId: 6, by: 'Elke Marsh', price: 340, days: 10, pitch: 'Botanical painting is my speciality.', status: 'Pending' },
]

const nextId = (list) => Math.max(0, ...list.map((x) => x.id)) + 1

export const isFilled = (gig, all) => all.some((p) => p.gigId === gig.id && p.status === 'Accepted')

export const useStore = create(
  persist(
    (set) => ({
      role: 'freelancer',
      gigs,
      proposals,
      setRole: (role) => set({ role }),
      postGig: (gig) => set((s) => ({ gigs: [{ ...gig, id: nextId(s.gigs), owner: CLIENT }, ...s.gigs] })),
      propose: (draft) => set((s) => ({ proposals: [...s.proposals, { ...draft, id: nextId(s.proposals), by: FREELANCER, status: 'Pending' }] })),
      withdraw: (id) => set((s) => ({ proposals: s.proposals.filter((p) => p.id !== id) })),
      accept: (chosen) =>
        set((s) => ({
          proposals: s.proposals.map((p) => (p.gigId === chosen.gigId ? { ...p, status: p.id === chosen.id ? 'Accepted' : 'Declined' } : p)),
        })),
    }),
    { name: 'gigfinch' },
  ),
)
