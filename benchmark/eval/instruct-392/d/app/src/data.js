export const contacts = [
  { id: 'ines', name: 'Ines Calloway' },
  { id: 'tomas', name: 'Tomas Berg' },
  { id: 'priya', name: 'Priya Nair' },
]

export const starterTexts = [
  { id: 1, chat: 'ines', mine: false, text: 'Are we still on for the market on Saturday?', at: '2026-03-13T10:05:00Z' },
  { id: 2, chat: 'ines', mine: true, text: 'Yes, I will bring the baskets.', at: '2026-03-13T10:12:00Z' },
  { id: 3, chat: 'tomas', mine: false, text: 'Choir practice has moved to Thursday.', at: '2026-03-14T15:30:00Z' },
  { id: 4, chat: 'tomas', mine: true, text: 'Thanks, same hall as before?', at: '2026-03-14T15:41:00Z' },
  { id: 5, chat: 'tomas', mine: false, text: 'No, we are in the library annex.', at: '2026-03-14T15:48:00Z' },
  { id: 6, chat: 'priya', mine: false, text: 'Your parcel is with the concierge.', at: '2026-03-15T18:20:00Z' },
]

export const nameOf = (id) => contacts.find((c) => c.id === id)?.name
export const authorOf = (m) => (m.mine ? 'You' : nameOf(m.chat))
export const stamp = (at) => new Date(at).toLocaleString('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' })
