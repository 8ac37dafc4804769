export const CAR_FARE = 40

export const sailings = [
  { id: 1, to: 'Hallow Isle', departs: '07:30', minutes: 55, vessel: 'MV Kittiwake', fare: 24, seats: 40 },
  { id: 2, to: 'Norrasay', departs: '08:45', minutes: 240, vessel: 'MV Fulmar', fare: 110, seats: 60 },
  { id: 3, to: 'Tern Rock', departs: '10:15', minutes: 35, vessel: 'MV Dunlin', fare: 16, seats: 12 },
  { id: 4, to: 'Hallow Isle', departs: '13:00', minutes: 40, vessel: 'MV Gannet', fare: 32, seats: 24 },
  { id: 5, to: 'Norrasay', departs: '15:20', minutes: 300, vessel: 'MV Petrel', fare: 86, seats: 60 },
  { id: 6, to: 'Tern Rock', departs: '17:40', minutes: 35, vessel: 'MV Curlew', fare: 18, seats: 12 },
]

export const seedBookings = [
  { ref: 'SK-2041', sailing: 2, date: '2026-04-11', name: 'Elspeth Garrow', email: 'elspeth@example.com', adults: 2, children: 0, car: true, total: 260, status: 'Confirmed' },
  { ref: 'SK-2040', sailing: 3, date: '2026-03-28', name: 'Elspeth Garrow', email: 'elspeth@example.com', adults: 1, children: 1, car: false, total: 24, status: 'Confirmed' },
]

export const money = (n) => `£${n.toFixed(2)}`
export const isoDay = (offset = 0) => new Date(Date.now() + offset * 86400000).toISOString().slice(0, 10)
export const longDay = (iso) => new Date(`${iso}T12:00`).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' })

export function seatsLeft(sailing, date, bookings) {
  const taken = bookings.filter((b) => b.sailing === sailing.id && b.date === date && b.status === 'Confirmed')
  return sailing.seats - taken.reduce((sum, b) => sum + b.adults + b.children, 0)
}

export function priceOf(sailing, party) {
  const adults = party.adults * sailing.fare
  const children = (party.children * sailing.fare) / 2
  const car = party.car ? CAR_FARE : 0
  return { adults, children, car, total: adults + children + car }
}
