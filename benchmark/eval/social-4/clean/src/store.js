import { computed, reactive, ref, watch } from 'vue'

const seed = {
  session: null,
  users: [
    { id: 1, name: 'Nora Quill', email: 'nora@hedgerow.example', password: 'skylark1', patch: 'Saltby Marsh', following: [2] },
    { id: 2, name: 'Idris Vane', email: 'idris@hedgerow.example', password: 'bittern2', patch: 'Coldwater Reservoir', following: [1, 3] },
    { id: 3, name: 'Mabel Orrin', email: 'mabel@hedgerow.example', password: 'dipper33', patch: 'Fennick Wood', following: [1] },
    { id: 4, name: 'Tomas Reddy', email: 'tomas@hedgerow.example', password: 'merlin44', patch: 'Gull Point', following: [] },
  ],
  sightings: [
    { id: 16, by: 2, species: 'Osprey', count: 1, place: 'Coldwater Reservoir', date: '2026-03-15', note: 'First of the spring, fishing off the dam wall.', likes: [3, 4], comments: [{ id: 1, by: 3, text: 'A full week earlier than last year!' }] },
    { id: 15, by: 1, species: 'Curlew', count: 14, place: 'Saltby Marsh', date: '2026-03-14', note: 'Feeding along the creek on the falling tide.', likes: [2], comments: [] },
    { id: 14, by: 3, species: 'Hawfinch', count: 3, place: 'Fennick Wood', date: '2026-03-12', note: 'High in the hornbeams behind the car park.', likes: [1, 2, 4], comments: [{ id: 2, by: 4, text: 'Still there at dusk, thanks for the tip.' }] },
    { id: 13, by: 4, species: 'Avocet', count: 22, place: 'Saltby Marsh', date: '2026-03-10', note: 'Back on the scrape and already squabbling.', likes: [], comments: [] },
    { id: 12, by: 1, species: 'Kingfisher', count: 2, place: 'Mill Lane Bridge', date: '2026-03-08', note: 'A pair inspecting the bank below the weir.', likes: [3], comments: [] },
    { id: 11, by: 1, species: 'Curlew', count: 6, place: 'Gull Point', date: '2026-03-02', note: 'Roosting on the shingle out of the wind.', likes: [], comments: [] },
  ],
}

export const db = reactive(JSON.parse(localStorage.getItem('hedgerow')) ?? seed)
watch(db, () => localStorage.setItem('hedgerow', JSON.stringify(db)))

export const me = computed(() => db.users.find((u) => u.id === db.session))
export const userById = (id) => db.users.find((u) => u.id === id)
export const followers = (id) => db.users.filter((u) => u.following.includes(id)).length
export const nextId = (rows) => Math.max(0, ...rows.map((r) => r.id)) + 1
export const initials = (name) => name.split(' ').map((w) => w[0]).slice(0, 2).join('')
export const day = (iso) => new Date(iso + 'T12:00').toLocaleDateString('en-GB', { day: 'numeric', month: 'short' })

export function toggle(list, value) {
  const at = list.indexOf(value)
  if (at < 0) list.push(value)
  else list.splice(at, 1)
}

export const toast = ref('')
let timer
export function notify(text) {
  toast.value = text
  clearTimeout(timer)
  timer = setTimeout(() => (toast.value = ''), 3000)
}
