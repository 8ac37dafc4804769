import { useEffect, useReducer } from 'react'
import { format, subDays } from 'date-fns'

export const AREAS = ['Health', 'Mind', 'Home']

export interface Habit {
  id: number
  name: string
  area: string
  done: string[]
  archived: boolean
}

export type Action =
  | { type: 'add'; name: string; area: string }
  | { type: 'rename'; id: number; name: string }
  | { type: 'toggle'; id: number; day: string }
  | { type: 'archive' | 'restore' | 'delete'; id: number }

export const daysAgo = (n: number) => format(subDays(new Date(), n), 'yyyy-MM-dd')
export const lastWeek = () => [6, 5, 4, 3, 2, 1, 0].map(daysAgo)

export function streak(habit: Habit) {
  const start = habit.done.includes(daysAgo(0)) ? 0 : 1
  let length = 0
  while (habit.done.includes(daysAgo(start + length))) length++
  return length
}

const starter = (): Habit[] => [
  { id: 1, name: 'Morning stretch', area: 'Health', done: [0, 1, 2, 3].map(daysAgo), archived: false },
  { id: 2, name: 'Read ten pages', area: 'Mind', done: [1, 2, 4, 5].map(daysAgo), archived: false },
  { id: 3, name: 'Clear the kitchen', area: 'Home', done: [1, 3, 6].map(daysAgo), archived: false },
  { id: 4, name: 'Walk after lunch', area: 'Health', done: [2, 3].map(daysAgo), archived: false },
  { id: 5, name: 'Practise Italian', area: 'Mind', done: [0, 1, 5].map(daysAgo), archived: false },
  { id: 6, name: 'Cold shower', area: 'Health', done: [20, 21].map(daysAgo), archived: true },
  { id: 7, name: 'Water the seedlings', area: 'Home', done: [12, 14, 16].map(daysAgo), archived: true },
]

function reducer(habits: Habit[], action: Action): Habit[] {
  const change = (id: number, patch: (h: Habit) => Partial<Habit>) => habits.map((h) => (h.id === id ? { ...h, ...patch(h) } : h))
  switch (action.type) {
    case 'add':
      return [...habits, { id: Math.max(0, ...habits.map((h) => h.id)) + 1, name: action.name, area: action.area, done: [], archived: false }]
    case 'rename':
      return change(action.id, () => ({ name: action.name }))
    case 'toggle':
      return change(action.id, (h) => ({ done: h.done.includes(action.day) ? h.done.filter((d) => d !== action.day) : [...h.done, action.day] }))
    case 'archive':
      return change(action.id, () => ({ archived: true }))
    case 'restore':
      return change(action.id, () => ({ archived: false }))
    case 'delete':
      return habits.filter((h) => h.id !== action.id)
  }
}

function load(): Habit[] {
  const saved = localStorage.getItem('sprig-habits')
  return saved ? JSON.parse(saved) : starter()
}

export function useHabits() {
  const [habits, dispatch] = useReducer(reducer, undefined, load)
  useEffect(() => {
    localStorage.setItem('sprig-habits', JSON.stringify(habits))
  }, [habits])
  return [habits, dispatch] as const
}
