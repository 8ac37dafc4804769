import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const TOPICS = ['Growing tips', 'Swaps', 'Site notices'];

const members = [
  { id: 1, name: 'Hazel Whitlock', email: 'hazel@larkrise.example', password: 'rhubarb12', plot: 14, bio: 'Soft fruit and far too many dahlias.' },
  { id: 2, name: 'Dev Mistry', email: 'dev@larkrise.example', password: 'chillies9', plot: 3, bio: 'Growing chillies under glass.' },
  { id: 3, name: 'Oona Brennan', email: 'oona@larkrise.example', password: 'compost77', plot: 22, bio: 'Society secretary and keeper of the gate key.' },
  { id: 4, name: 'Kwame Antwi', email: 'kwame@larkrise.example', password: 'beehive40', plot: 9, bio: 'No-dig beds and two beehives.' },
];

const posts = [
  { id: 5, author: 3, topic: 'Site notices', date: '2026-03-15', text: 'The water goes back on this Saturday. Please check your taps are closed.', likes: [2, 4], comments: [{ id: 1, author: 4, text: 'I will do the bottom row.' }] },
  { id: 4, author: 2, topic: 'Swaps', date: '2026-03-14', text: 'Twelve spare tomato seedlings going. Happy to trade for onion sets.', likes: [3], comments: [] },
  { id: 3, author: 1, topic: 'Growing tips', date: '2026-03-12', text: 'An upturned bin over the rhubarb gives pink stems in three weeks.', likes: [2, 3, 4], comments: [{ id: 1, author: 2, text: 'Trying this tomorrow.' }] },
  { id: 2, author: 4, topic: 'Growing tips', date: '2026-03-10', text: 'Leave a few leeks to flower. The bees adore them.', likes: [1], comments: [] },
  { id: 1, author: 1, topic: 'Swaps', date: '2026-03-08', text: 'Wheelbarrow free to a good home. It squeaks, but it rolls.', likes: [4], comments: [] },
];

const nextId = (rows) => Math.max(0, ...rows.map((row) => row.id)) + 1;

export const useStore = create(
  persist(
    (set, get) => {
      const changePost = (id, change) => set({ posts: get().posts.map((p) => (p.id === id ? { ...p, ...change(p) } : p)) });
      return {
        members,
        posts,
        me: null,
        signIn(email, password) {
          const member = get().members.find((m) => m.email === email.trim().toLowerCase() && m.password === password);
          if (member) set({ me: member.id });
          return Boolean(member);
        },
        signOut: () => set({ me: null }),
        addPost(text, topic) {
          const { posts, me } = get();
          const date = new Date().toISOString().slice(0, 10);
          set({ posts: [{ id: nextId(posts), author: me, topic, text, date, likes: [], comments: [] }, ...posts] });
        },
        deletePost: (id) => set({ posts: get().posts.filter((p) => p.id !== id) }),
        toggleLike(id) {
          const { me } = get();
          changePost(id, (p) => ({ likes: p.likes.includes(me) ? p.likes.filter((m) => m !== me) : [...p.likes, me] }));
        },
        addComment: (id, text) => changePost(id, (p) => ({ comments: [...p.comments, { id: nextId(p.comments), author: get().me, text }] })),
        saveProfile: (values) => set({ members: get().members.map((m) => (m.id === get().me ? { ...m, ...values } : m)) }),
      };
    },
    { name: 'over-the-fence' },
  ),
);
