import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const ME = 'me'
export const TOPICS = ['General', 'Free stuff', 'Lost & found', 'Recommendations']
const hoursAgo = (n) => Date.now() - n * 3600000

const people = {
  me: { name: 'Maren Ashgrove', street: 'Tanner Row', bio: 'Allotment keeper and weekend baker.' },
  idris: { name: 'Idris Fenwold', street: 'Mill Lane', bio: 'Runs the Saturday repair cafe.' },
  lucia: { name: 'Lucia Brandvik', street: 'Orchard Close', bio: 'Two kids, one adventurous cat.' },
  owen: { name: 'Owen Tarrick', street: 'Canal Walk', bio: 'Retired postman who knows every shortcut.' },
  pia: { name: 'Pia Solenne', street: 'Chapel Street', bio: 'New here and looking for a choir.' },
}

const posts = [
  { id: 6, author: 'lucia', topic: 'Lost & found', at: hoursAgo(1), text: 'Our ginger cat Biscuit has not come home. Please check your sheds!', likes: ['idris', 'owen', 'pia'], comments: [{ author: 'owen', text: 'I will look along the towpath.' }] },
  { id: 5, author: 'me', topic: 'Free stuff', at: hoursAgo(4), text: 'Spare tomato seedlings on my front wall. Help yourselves.', likes: ['lucia'], comments: [] },
  { id: 4, author: 'pia', topic: 'Recommendations', at: hoursAgo(9), text: 'Can anyone suggest a reliable plumber for a dripping tap?', likes: [], comments: [{ author: 'idris', text: 'Try the workshop behind the library.' }, { author: 'lucia', text: 'Seconded, very fair prices.' }] },
  { id: 3, author: 'idris', topic: 'General', at: hoursAgo(26), text: 'Repair cafe is back this Saturday. Bring your wobbly chairs.', likes: ['me', 'owen'], comments: [] },
  { id: 2, author: 'owen', topic: 'Free stuff', at: hoursAgo(50), text: 'Pine bookcase going free, you just need to collect it.', likes: ['pia'], comments: [] },
  { id: 1, author: 'me', topic: 'Lost & found', at: hoursAgo(75), text: 'Found a set of keys with a blue tag by the playground.', likes: [], comments: [] },
]

const toggle = (list, item) => (list.includes(item) ? list.filter((x) => x !== item) : [...list, item])

export const useStore = create(
  persist(
    (set) => {
      const update = (id, change) => set((s) => ({ posts: s.posts.map((p) => (p.id === id ? { ...p, ...change(p) } : p)) }))
      return {
        people,
        posts,
        following: ['idris'],
        addPost: (text, topic) =>
          set((s) => ({ posts: [{ id: Math.max(0, ...s.posts.map((p) => p.id)) + 1, author: ME, topic, text, at: Date.now(), likes: [], comments: [] }, ...s.posts] })),
        removePost: (id) => set((s) => ({ posts: s.posts.filter((p) => p.id !== id) })),
        like: (id) => update(id, (p) => ({ likes: toggle(p.likes, ME) })),
        comment: (id, text) => update(id, (p) => ({ comments: [...p.comments, { author: ME, text }] })),
        follow: (id) => set((s) => ({ following: toggle(s.following, id) })),
        saveProfile: (profile) => set((s) => ({ people: { ...s.people, [ME]: profile } })),
      }
    },
    { name: 'porchlight' },
  ),
)
