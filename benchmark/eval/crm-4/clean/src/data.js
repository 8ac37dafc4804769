import { useEffect, useState } from 'react'

export const STATUS = { New: 'blue', Surveyed: 'purple', Quoted: 'gold', Won: 'green', Lost: 'default' }
export const SOURCES = ['Website', 'Referral', 'Home show']
export const options = (list) => list.map((value) => ({ value, label: value }))
export const money = (n) => `$${n.toLocaleString('en-US')}`
export const sum = (leads) => leads.reduce((total, lead) => total + lead.value, 0)
export const isOpen = (lead) => lead.status !== 'Won' && lead.status !== 'Lost'

const seed = [
  { id: 1, name: 'Harriet Voss', email: 'harriet@example.com', town: 'Elmsworth', source: 'Website', value: 14500, status: 'Quoted', tasks: [{ id: 11, text: 'Chase the signed quote', due: '2026-03-18', done: false }] },
  { id: 2, name: 'Kwame Aldous', email: 'kwame@example.com', town: 'Redbrook', source: 'Referral', value: 9800, status: 'New', tasks: [{ id: 21, text: 'Book a roof survey', due: '2026-03-17', done: false }] },
  { id: 3, name: 'Sunniva Pratt', email: 'sunniva@example.com', town: 'Elmsworth', source: 'Home show', value: 21000, status: 'Won', tasks: [{ id: 31, text: 'Collect the deposit', due: '2026-03-10', done: true }] },
  { id: 4, name: 'Felix Marrow', email: 'felix@example.com', town: 'Coldwater', source: 'Website', value: 12200, status: 'Surveyed', tasks: [{ id: 41, text: 'Send battery options', due: '2026-03-20', done: false }] },
  { id: 5, name: 'Dalia Renwick', email: 'dalia@example.com', town: 'Redbrook', source: 'Home show', value: 7600, status: 'Lost', tasks: [] },
  { id: 6, name: 'Tobias Quill', email: 'tobias@example.com', town: 'Fernhill', source: 'Referral', value: 16400, status: 'Won', tasks: [] },
  { id: 7, name: 'Mina Castellan', email: 'mina@example.com', town: 'Coldwater', source: 'Website', value: 11000, status: 'Quoted', tasks: [] },
]

export function useLeads() {
  const [leads, setLeads] = useState(() => JSON.parse(localStorage.getItem('sunward-leads')) ?? seed)
  useEffect(() => {
    localStorage.setItem('sunward-leads', JSON.stringify(leads))
  }, [leads])

  const update = (id, change) => setLeads((list) => list.map((l) => (l.id === id ? { ...l, ...change } : l)))
  return {
    leads,
    update,
    add: (values) => setLeads((list) => [{ ...values, id: Date.now() + list.length, status: 'New', tasks: [] }, ...list]),
    remove: (id) => setLeads((list) => list.filter((l) => l.id !== id)),
    addTask: (lead, task) => update(lead.id, { tasks: [...lead.tasks, { ...task, id: Date.now() + lead.tasks.length, done: false }] }),
    toggleTask: (lead, id) => update(lead.id, { tasks: lead.tasks.map((t) => (t.id === id ? { ...t, done: !t.done } : t)) }),
  }
}
