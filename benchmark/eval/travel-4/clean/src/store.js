import { reactive } from 'vue'

const KEY = 'saltmarsh-bookings'

export const departures = [
  { id: 1, tour: 'Seal Island Cruise', activity: 'Boat', date: '2026-03-21', time: '10:00', price: 48, seats: 12, guide: 'Marta', icon: '⛵' },
  { id: 2, tour: 'Sunrise Creek Paddle', activity: 'Kayak', date: '2026-03-22', time: '06:15', price: 62, seats: 8, guide: 'Joel', icon: '🛶' },
  { id: 3, tour: 'Smugglers Coast Path', activity: 'Walk', date: '2026-03-25', time: '13:30', price: 24, seats: 16, guide: 'Ines', icon: '🥾' },
  { id: 4, tour: 'Lighthouse Sunset Sail', activity: 'Boat', date: '2026-03-28', time: '17:00', price: 56, seats: 10, guide: 'Marta', icon: '🌅' },
  { id: 5, tour: 'Sea Cave Explorer', activity: 'Kayak', date: '2026-04-04', time: '09:30', price: 78, seats: 6, guide: 'Joel', icon: '🌊' },
  { id: 6, tour: 'Dune Birdwatching', activity: 'Walk', date: '2026-04-11', time: '08:00', price: 18, seats: 14, guide: 'Ines', icon: '🐦' },
]

const seed = {
  next: 2047,
  bookings: [
    { ref: 'ST-2041', departure: 1, name: 'Helen Okafor', email: 'helen@example.com', adults: 2, children: 0 },
    { ref: 'ST-2042', departure: 2, name: 'Tomas Lindqvist', email: 'tomas@example.com', adults: 3, children: 0 },
    { ref: 'ST-2043', departure: 1, name: 'Priya Raman', email: 'priya@example.com', adults: 3, children: 0 },
    { ref: 'ST-2044', departure: 3, name: 'Owen Castell', email: 'owen@example.com', adults: 2, children: 2 },
    { ref: 'ST-2045', departure: 5, name: 'Yuki Brandt', email: 'yuki@example.com', adults: 4, children: 0 },
    { ref: 'ST-2046', departure: 4, name: 'Dara Whitlock', email: 'dara@example.com', adults: 1, children: 1 },
  ],
}

export const state = reactive(JSON.parse(localStorage.getItem(KEY)) ?? seed)
export const ui = reactive({ notice: '' })

const persist = () => localStorage.setItem(KEY, JSON.stringify(state))

export const money = (n) => `£${n.toFixed(2)}`
export const day = (iso) => new Date(`${iso}T12:00`).toLocaleDateString('en-GB', { weekday: 'short', day: 'numeric', month: 'short' })
export const departureOf = (booking) => departures.find((d) => d.id === booking.departure)
export const party = (booking) => booking.adults + booking.children
export const bookingsOn = (departure) => state.bookings.filter((b) => b.departure === departure.id)
export const seatsLeft = (departure) => departure.seats - bookingsOn(departure).reduce((sum, b) => sum + party(b), 0)

export function totalOf(booking) {
  const { price } = departureOf(booking)
  return booking.adults * price + (booking.children * price) / 2
}

export function addBooking(details) {
  const booking = { ...details, ref: `ST-${state.next++}` }
  state.bookings.push(booking)
  persist()
  ui.notice = `Booking confirmed. The reference is ${booking.ref}.`
}

export function updateBooking(details) {
  Object.assign(state.bookings.find((b) => b.ref === details.ref), details)
  persist()
  ui.notice = 'Changes saved.'
}

export function cancelBooking(booking) {
  state.bookings = state.bookings.filter((b) => b.ref !== booking.ref)
  persist()
  ui.notice = 'The booking was cancelled.'
}
