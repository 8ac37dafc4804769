export const venues = [
  { name: "Sunrise Badminton Hall", sport: "Badminton", price: 60, address: "12 Osmanthus Road", about: "Eight sprung courts, racket hire and lockers." },
  { name: "Riverside Pool", sport: "Swimming", price: 45, address: "3 Ferry Lane", about: "Heated 50 m pool with showers and a sauna." },
  { name: "Lantern Arena", sport: "Basketball", price: 120, address: "88 Lantern Avenue", about: "Full maple court, scoreboard and free parking." },
]
export const slots = ["10:00-11:00", "14:00-15:00", "16:00-17:00", "19:00-20:00"]
export const activities = [
  { id: 1, name: "Spring 5K", date: "2026-03-28", place: "Canal Park", joined: false },
  { id: 2, name: "Doubles Cup", date: "2026-04-05", place: "Sunrise Badminton Hall", joined: false },
  { id: 3, name: "Aqua Fit", date: "2026-04-11", place: "Riverside Pool", joined: false },
]
export const videos = [
  { title: "Warm-up basics", coach: "Lin Yue", length: "4:20" },
  { title: "Smash technique", coach: "Gao Ren", length: "7:45" },
  { title: "Freestyle breathing", coach: "Shu Min", length: "6:10" },
]
export const goods = [
  { name: "Sports towel", cost: 150, stock: 40 },
  { name: "Yoga mat", cost: 400, stock: 25 },
  { name: "Carbon racket", cost: 2000, stock: 6 },
]
