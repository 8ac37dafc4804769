export interface Message {
  id: number
  chat: string
  from: string
  text: string
  at: string
  quote?: string
  forwarded?: boolean
}

export const accounts = [{ username: 'sunny', password: 'relay123', profile: { name: 'Sunny Vale' } }]

export const contacts = ['Nora Pike', 'Theo Lund', 'Ines Rojo']

export const history: Message[] = [
  { id: 1, chat: 'Nora Pike', from: 'Nora Pike', text: 'Are we still on for the market?', at: '2026-03-13 10:05' },
  { id: 2, chat: 'Nora Pike', from: 'Me', text: 'Yes, meet at the north gate.', at: '2026-03-13 10:12' },
  { id: 3, chat: 'Theo Lund', from: 'Theo Lund', text: 'The van is booked for Friday.', at: '2026-03-14 08:30' },
  { id: 4, chat: 'Theo Lund', from: 'Me', text: 'Great, what time?', at: '2026-03-14 08:41' },
  { id: 5, chat: 'Theo Lund', from: 'Theo Lund', text: 'Pickup is at noon.', at: '2026-03-14 09:02' },
  { id: 6, chat: 'Ines Rojo', from: 'Ines Rojo', text: 'Choir moves to the small hall.', at: '2026-03-15 17:20' },
  { id: 7, chat: 'Ines Rojo', from: 'Me', text: 'Thanks, I will pass it on.', at: '2026-03-15 17:26' },
]

export const stamp = () => new Date().toISOString().slice(0, 16).replace('T', ' ')
