export const products = [
  { id: 101, name: 'Linen Shirt', channel: 'Taobao', list: 129, off: 30, rate: 10 },
  { id: 102, name: 'Wireless Earbuds', channel: 'Tmall', list: 299, off: 80, rate: 8 },
  { id: 103, name: 'Oolong Tea Box', channel: 'Pinduoduo', list: 68, off: 20, rate: 15 },
  { id: 104, name: 'Wireless Mouse', channel: 'JD', list: 89, off: 15, rate: 6 },
  { id: 105, name: 'Rice Cooker', channel: 'JD', list: 359, off: 100, rate: 5 },
  { id: 106, name: 'Canvas Sneakers', channel: 'Taobao', list: 159, off: 40, rate: 12 },
]

export const activities = [
  { name: 'Spring Wardrobe', ends: '2026-03-31', offer: 'Up to ¥40 off clothing and shoes', items: [101, 106] },
  { name: 'Gadget Week', ends: '2026-03-22', offer: 'Up to ¥80 off electronics', items: [102, 104] },
  { name: 'Kitchen Days', ends: '2026-04-05', offer: 'Up to ¥100 off tea and cookware', items: [103, 105] },
]

export const fresh = {
  user: null,
  promos: [],
  orders: [
    { no: 7002, name: 'Oolong Tea Box', qty: 2, paid: 96, to: '6 Maple Alley, Hangzhou', status: 'Paid' },
    { no: 7001, name: 'Linen Shirt', qty: 1, paid: 99, to: '6 Maple Alley, Hangzhou', status: 'Shipped' },
  ],
  moves: [
    { text: 'Commission, February', amount: 340 },
    { text: 'Commission, January', amount: 210 },
    { text: 'Withdrawal to wei@pay.example', amount: -100 },
  ],
}

export const yuan = n => '¥' + n.toFixed(2)
export const deal = p => p.list - p.off
