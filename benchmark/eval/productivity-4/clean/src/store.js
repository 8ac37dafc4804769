import { useEffect, useState } from 'react'

export const seedProjects = [
  { id: 'p1', name: 'Bakery website', client: 'Crumb & Kettle', rate: 60 },
  { id: 'p2', name: 'Annual report', client: 'Fernway Trust', rate: 80 },
  { id: 'p3', name: 'App icons', client: 'Pocketpond', rate: 50 },
]

export const seedEntries = [
  { id: 'e1', projectId: 'p1', task: 'Menu page layout', date: '2026-03-13', hours: 3, invoiced: false },
  { id: 'e2', projectId: 'p2', task: 'Donor charts', date: '2026-03-12', hours: 2.5, invoiced: false },
  { id: 'e3', projectId: 'p3', task: 'First round of sketches', date: '2026-03-11', hours: 4, invoiced: false },
  { id: 'e4', projectId: 'p1', task: 'Photo retouching', date: '2026-03-10', hours: 1.5, invoiced: false },
  { id: 'e5', projectId: 'p2', task: 'Cover concepts', date: '2026-03-09', hours: 5, invoiced: false },
  { id: 'e6', projectId: 'p1', task: 'Kick-off workshop', date: '2026-02-26', hours: 2, invoiced: true },
]

export function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial)
  useEffect(() => localStorage.setItem(key, JSON.stringify(value)), [key, value])
  return [value, setValue]
}

export const uid = () => Math.random().toString(36).slice(2, 10)
export const today = () => new Date().toLocaleDateString('en-CA')
export const money = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' })
export const day = (d) => new Date(d + 'T12:00').toLocaleDateString('en-US', { month: 'short', day: 'numeric', year: 'numeric' })
export const sumHours = (list) => Math.round(list.reduce((n, e) => n + e.hours, 0) * 100) / 100
