import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const SHOPS = ['Canal Street', 'Market Square', 'Bakehouse']
export const STAGES = ['New', 'Interview', 'Trial shift', 'Hired', 'Declined']

const jobs = [
  { id: 1, title: 'Early Morning Baker', shop: 'Bakehouse', rate: 22, hours: 40, description: 'Mix, shape and bake our sourdough from 4 am. A year at the ovens is a plus.' },
  { id: 2, title: 'Weekend Barista', shop: 'Canal Street', rate: 17.5, hours: 14, description: 'Pull shots and keep the Saturday queue smiling. We train you on the machine.' },
  { id: 3, title: 'Counter Assistant', shop: 'Market Square', rate: 16.5, hours: 24, description: 'Serve regulars, box up orders and keep the window full.' },
  { id: 4, title: 'Delivery Driver', shop: 'Bakehouse', rate: 19, hours: 20, description: 'Take the van round twelve cafés before nine. A clean license is needed.' },
  { id: 5, title: 'Shift Supervisor', shop: 'Canal Street', rate: 21, hours: 36, description: 'Open the shop, lead a team of four and cash up.' },
]

const applications = [
  { id: 1, jobId: 1, name: 'Farah Dunmore', email: 'farah@example.com', note: 'Three years in a hotel pastry kitchen.', stage: 'Interview' },
  { id: 2, jobId: 2, name: 'Leo Vantongeren', email: 'leo@example.com', note: 'Student, free every weekend.', stage: 'New' },
  { id: 3, jobId: 2, name: 'Sunita Bell', email: 'sunita@example.com', note: 'Ran a coffee cart last summer.', stage: 'Trial shift' },
  { id: 4, jobId: 4, name: 'Gus Palmeri', email: 'gus@example.com', note: 'Former courier who likes early starts.', stage: 'New' },
]

export const usd = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' })
export const weeklyPay = (job) => job.rate * job.hours

export const useStore = create(
  persist(
    (set) => ({
      jobs,
      applications,
      signedIn: false,
      setSignedIn: (signedIn) => set({ signedIn }),
      postJob: (job) => set((s) => ({ jobs: [{ ...job, id: Date.now() }, ...s.jobs] })),
      removeJob: (id) => set((s) => ({ jobs: s.jobs.filter((j) => j.id !== id), applications: s.applications.filter((a) => a.jobId !== id) })),
      apply: (details) => set((s) => ({ applications: [{ ...details, id: Date.now(), stage: 'New' }, ...s.applications] })),
      moveTo: (id, stage) => set((s) => ({ applications: s.applications.map((a) => (a.id === id ? { ...a, stage } : a)) })),
    }),
    { name: 'rye-and-rise' },
  ),
)
