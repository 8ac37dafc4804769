import { create } from 'zustand'

export const CREW = ['Олег Сомов', 'Дина Карих', 'Марк Юдин']
export const BASES = { 'База на Заводской': [55.75, 37.6], 'Северный склад': [55.85, 37.56], 'Южный пост': [55.64, 37.63] }
export const ADDRESSES = {
  'ул. Кленовая, 14': [55.78, 37.66],
  'пр. Речников, 7': [55.69, 37.52],
  'Садовый пер., 3': [55.76, 37.58],
  'ул. Полярная, 41': [55.88, 37.65],
  'Озёрная наб., 22': [55.66, 37.72],
}

export function leg(base, address) {
  const [a, b] = [BASES[base], ADDRESSES[address]]
  const north = (b[0] - a[0]) * 111.2
  const east = (b[1] - a[1]) * 111.2 * Math.cos((a[0] * Math.PI) / 180)
  return { north, east, km: Math.hypot(north, east) }
}

export const useField = create((set, get) => {
  const patch = (no, change) => set({ jobs: get().jobs.map((j) => (j.no === no ? { ...j, ...change } : j)) })
  const ping = (to, text) => set({ pings: [{ to, text }, ...get().pings] })
  const job = (no) => get().jobs.find((j) => j.no === no)
  return {
    me: CREW[0],
    base: 'База на Заводской',
    jobs: [
      { no: 41, task: 'Замена счётчика', address: 'ул. Кленовая, 14', due: '2026-03-16', owner: CREW[0], taken: true },
      { no: 42, task: 'Настройка роутера', address: 'пр. Речников, 7', due: '2026-03-17', owner: CREW[0], taken: false },
      { no: 43, task: 'Ремонт домофона', address: 'Садовый пер., 3', due: '2026-03-18', owner: '', taken: false },
      { no: 44, task: 'Осмотр котла', address: 'ул. Полярная, 41', due: '2026-03-19', owner: '', taken: false },
    ],
    pings: [{ to: CREW[0], text: 'Новая заявка №42: Настройка роутера' }],
    add: (draft) => set({ jobs: [...get().jobs, { ...draft, no: 41 + get().jobs.length, owner: '', taken: false }] }),
    take: (no) => patch(no, { taken: true }),
    assign(no, owner) {
      patch(no, { owner, taken: false })
      ping(owner, `Новая заявка №${no}: ${job(no).task}`)
    },
    transfer(no, owner) {
      ping(owner, `${job(no).owner} передаёт заявку №${no}: ${job(no).task}`)
      patch(no, { owner, taken: false })
    },
  }
})
