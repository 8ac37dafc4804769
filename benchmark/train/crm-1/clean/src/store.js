import { reactive, watch } from 'vue'

export const SHOOTS = ['Wedding', 'Family', 'Headshots', 'Newborn']

const seed = {
  signedIn: false,
  clients: [
    { id: 1, name: 'Imogen Vale', email: 'imogen@larkmail.example', phone: '555-0141', shoot: 'Wedding', fee: 2400, payments: [{ date: '2026-01-20', amount: 600 }] },
    { id: 2, name: 'Rafael Duarte', email: 'rafa@oakpost.example', phone: '555-0172', shoot: 'Headshots', fee: 300, payments: [{ date: '2026-03-02', amount: 300 }] },
    { id: 3, name: 'Mei Lindqvist', email: 'mei@larkmail.example', phone: '555-0118', shoot: 'Newborn', fee: 550, payments: [] },
    { id: 4, name: 'Tunde Harrow', email: 'tunde@quillbox.example', phone: '555-0196', shoot: 'Wedding', fee: 3100, payments: [{ date: '2026-02-11', amount: 1000 }] },
    { id: 5, name: 'Sofia Brandt', email: 'sofia@oakpost.example', phone: '555-0133', shoot: 'Family', fee: 450, payments: [{ date: '2026-03-09', amount: 150 }] },
  ],
  followUps: [
    { id: 1, clientId: 1, text: 'Ask for the group photo list', due: '2026-03-20', done: false },
    { id: 2, clientId: 3, text: 'Chase the deposit', due: '2026-03-13', done: false },
    { id: 3, clientId: 4, text: 'Arrange a venue visit', due: '2026-04-02', done: false },
    { id: 4, clientId: 2, text: 'Send the proof gallery', due: '2026-03-06', done: true },
  ],
}

export const store = reactive({ ...seed, ...JSON.parse(localStorage.getItem('shutterbook')) })
watch(store, () => localStorage.setItem('shutterbook', JSON.stringify(store)))

export const nextId = (list) => Math.max(0, ...list.map((x) => x.id)) + 1
export const paid = (client) => client.payments.reduce((sum, p) => sum + p.amount, 0)
export const balance = (client) => Math.round((client.fee - paid(client)) * 100) / 100
export const today = () => new Date().toLocaleDateString('en-CA')
export const usd = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' })
export const nice = (d) => new Date(`${d}T12:00`).toLocaleDateString('en-US', { dateStyle: 'medium' })
export const initials = (name) => name.split(' ').map((w) => w[0]).slice(0, 2).join('')
