export const STORES = [
  { id: "clay", name: "Clay Oven", address: "14 Kiln Street, Eastmere", menu: [{ dish: "Rosemary Flatbread", price: 6.5 }, { dish: "Lamb Skewers", price: 14 }, { dish: "Mint Tea", price: 3 }] },
  { id: "noodle", name: "Noodle Loft", address: "82 Canal Walk, Old Quay", menu: [{ dish: "Miso Ramen", price: 12 }, { dish: "Pork Gyoza", price: 7.5 }, { dish: "Yuzu Soda", price: 4 }] },
  { id: "crumb", name: "Crumb & Co", address: "5 Orchard Row, Hillside", menu: [{ dish: "Almond Croissant", price: 4.5 }, { dish: "Flat White", price: 3.5 }] },
]
export const ORDERS = [
  { no: 101, store: "clay", items: "2 × Lamb Skewers", total: 28, status: "Paid" },
  { no: 102, store: "noodle", items: "1 × Miso Ramen, 1 × Yuzu Soda", total: 16, status: "Paid" },
  { no: 103, store: "noodle", items: "2 × Pork Gyoza", total: 15, status: "Paid" },
  { no: 104, store: "noodle", items: "1 × Yuzu Soda", total: 4, status: "Awaiting payment" },
]
export const CREW = [
  { store: "clay", name: "Omar Reeve", role: "Manager" },
  { store: "noodle", name: "Mei Dunn", role: "Cook" },
  { store: "crumb", name: "Jon Adair", role: "Cashier" },
]
export const MERCHANTS = [
  { name: "Ember Foods", contact: "Rita Cole", phone: "555-0141" },
  { name: "Quayside Dining", contact: "Ken Abe", phone: "555-0177" },
]
