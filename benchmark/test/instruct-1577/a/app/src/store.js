import { create } from 'zustand'
import { persist } from 'zustand/middleware'

const picture = (sky, land, coat, x) => 'data:image/svg+xml,' + encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="140"><rect width="240" height="140" fill="${sky}"/><circle cx="${240 - x}" cy="30" r="16" fill="#fff6d5"/><path d="M0 140V95l50-40 50 45 60-55 80 60v35z" fill="${land}"/><path d="M${x - 32} 140q2-56 32-56t32 56z" fill="${coat}"/><circle cx="${x}" cy="66" r="18" fill="#f1cfae"/><path d="M${x - 19} 65a19 20 0 0 1 38 0q-20-14-38 0" fill="#222"/></svg>`)

export const works = [
  { title: 'Lanterns over the River', year: 2019, type: 'TV drama', role: 'Shen Yu', about: 'A ferryman guards a family secret.' },
  { title: 'The Ninth Winter', year: 2021, type: 'TV drama', role: 'General Lu', about: 'A border town waits out a siege.' },
  { title: 'Late Bus Home', year: 2023, type: 'Film', role: 'Chen Mo', about: 'Two strangers share one night ride.' },
  { title: 'Paper Cranes', year: 2025, type: 'Web series', role: 'Dr Han', about: 'A young doctor returns to his village.' },
]
export const screenshots = [
  { src: picture('#27335c', '#151c36', '#b33', 70), caption: 'Lanterns over the River, episode 3' },
  { src: picture('#cfe0ea', '#fff', '#445', 160), caption: 'The Ninth Winter, episode 12' },
  { src: picture('#f2a469', '#7b4b35', '#253', 90), caption: 'The Ninth Winter, finale' },
]
export const shoots = [
  { src: picture('#fbdde6', '#9bc79a', '#fff', 120), caption: 'Spring magazine cover' },
  { src: picture('#9ad6f0', '#e8d6a0', '#247', 60), caption: 'Seaside editorial' },
  { src: picture('#777', '#444', '#111', 170), caption: 'Monochrome studio' },
]

export const useFans = create(persist(set => ({
  user: null,
  photos: [{ src: picture('#54357a', '#2b1a45', '#eee', 110), caption: 'Fan meeting sketch', by: 'Lulu' }],
  topics: [
    { id: 1, title: 'Favourite role so far?', text: 'Mine is still Shen Yu.', by: 'Lulu', replies: [{ by: 'Kai', text: 'General Lu, easily.' }] },
    { id: 2, title: 'Weekend rewatch', text: 'Who is joining on Saturday?', by: 'Kai', replies: [] },
  ],
  setUser: user => set({ user }),
  share: (src, caption) => set(s => ({ photos: [{ src, caption, by: s.user }, ...s.photos] })),
  startTopic: ({ title, content }) => set(s => ({ topics: [{ id: s.topics.length + 1, title, text: content, by: s.user, replies: [] }, ...s.topics] })),
  reply: (id, text) => set(s => ({ topics: s.topics.map(t => t.id === id ? { ...t, replies: [...t.replies, { by: s.user, text }] } : t) })),
}), { name: 'ruichang-fans' }))
