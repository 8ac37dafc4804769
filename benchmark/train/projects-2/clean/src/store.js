import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const STAGES = ['To do', 'In progress', 'Done']
export const STAFF = ['Amara Diallo', 'Felix Brandt', 'June Okada']
export const money = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD', minimumFractionDigits: Number.isInteger(n) ? 0 : 2 })

const exhibitions = [
  { id: 'e1', name: 'Salt and Sail', gallery: 'Harbour Wing', opens: '2026-05-09', budget: 24000 },
  { id: 'e2', name: 'Clockwork Toys', gallery: 'Upper Gallery', opens: '2026-07-18', budget: 15000 },
  { id: 'e3', name: 'Woven Borders', gallery: 'Textile Room', opens: '2026-09-26', budget: 9000 },
]

const tasks = [
  { id: 't1', exhibition: 'e1', title: 'Sign figurehead loan', owner: 'Amara Diallo', due: '2026-03-06', cost: 1800, stage: 'Done' },
  { id: 't2', exhibition: 'e1', title: 'Build chart cases', owner: 'Felix Brandt', due: '2026-04-10', cost: 7200, stage: 'In progress' },
  { id: 't3', exhibition: 'e1', title: 'Write wall labels', owner: 'June Okada', due: '2026-03-27', cost: 950, stage: 'To do' },
  { id: 't4', exhibition: 'e1', title: 'Focus the lighting', owner: 'Felix Brandt', due: '2026-05-05', cost: 2400, stage: 'To do' },
  { id: 't5', exhibition: 'e2', title: 'Conserve tin carousel', owner: 'Amara Diallo', due: '2026-05-22', cost: 3100, stage: 'In progress' },
  { id: 't6', exhibition: 'e2', title: 'Record audio guide', owner: 'June Okada', due: '2026-06-19', cost: 2000, stage: 'To do' },
  { id: 't7', exhibition: 'e3', title: 'Order humidity loggers', owner: 'Felix Brandt', due: '2026-03-12', cost: 640, stage: 'Done' },
]

const uid = () => Math.random().toString(36).slice(2, 10)

export const usePlanner = create(
  persist(
    (set) => ({
      exhibitions,
      tasks,
      addExhibition: (values) => set((s) => ({ exhibitions: [...s.exhibitions, { ...values, id: uid() }] })),
      addTask: (values) => set((s) => ({ tasks: [...s.tasks, { ...values, id: uid() }] })),
      updateTask: (id, values) => set((s) => ({ tasks: s.tasks.map((t) => (t.id === id ? { ...t, ...values } : t)) })),
      removeTask: (id) => set((s) => ({ tasks: s.tasks.filter((t) => t.id !== id) })),
    }),
    { name: 'plinth-planner' },
  ),
)

export function summarize(exhibition, allTasks) {
  const own = allTasks.filter((t) => t.exhibition === exhibition.id)
  const done = own.filter((t) => t.stage === 'Done').length
  const committed = own.reduce((sum, t) => sum + t.cost, 0)
  return { own, done, committed, remaining: exhibition.budget - committed, percent: own.length ? Math.round((100 * done) / own.length) : 0 }
}
