import { computed, reactive, watch } from 'vue';

export const GROUPS = ['Molluscs', 'Crabs', 'Anemones', 'Seaweeds'];

const initial = {
  session: null,
  members: [
    { id: 1, name: 'Marina Sample', email: 'marina@example.com', password: 'limpet22' },
    { id: 2, name: 'Rocco Demo', email: 'rocco@example.com', password: 'winkle22' },
    { id: 3, name: 'Tess Tester', email: 'tess@example.com', password: 'cockle22' },
  ],
  posts: [
    { id: 1, author: 2, species: 'Velvet swimming crab', place: 'Gull Point', group: 'Crabs', text: 'Red eyes and a short temper. Put its rock back gently.', likes: [1, 3], comments: [{ id: 1, author: 3, text: 'They always wave their claws at me.' }] },
    { id: 2, author: 1, species: 'Blue-rayed limpet', place: 'Kelp Ledges', group: 'Molluscs', text: 'Three of them on one frond at the very bottom of the tide.', likes: [2, 3], comments: [] },
    { id: 3, author: 3, species: 'Snakelocks anemone', place: 'Mermaid Pool', group: 'Anemones', text: 'Bright green with purple tips in the midday sun.', likes: [1], comments: [] },
    { id: 4, author: 1, species: 'Rainbow wrack', place: 'Gull Point', group: 'Seaweeds', text: 'Turquoise under water, plain brown out of it.', likes: [3], comments: [] },
    { id: 5, author: 2, species: 'Sea lemon', place: 'Old Slipway', group: 'Molluscs', text: 'Next to a ribbon of its own eggs.', likes: [], comments: [] },
  ],
};

export const store = reactive(JSON.parse(localStorage.getItem('tidepoolers')) ?? initial);
watch(store, () => localStorage.setItem('tidepoolers', JSON.stringify(store)));

export const member = (id) => store.members.find((person) => person.id === id);
export const me = computed(() => member(store.session));
