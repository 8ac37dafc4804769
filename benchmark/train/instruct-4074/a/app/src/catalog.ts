export interface Item { id: number; name: string; shop: string; price: number; deal: number }
export interface Order { no: number; name: string; paid: number; state: 'On its way' | 'Arrived' | 'Called off' }

export const items: Item[] = [
  { id: 1, name: 'Wireless Earbuds', shop: 'Tmall', price: 200, deal: 150 },
  { id: 2, name: 'Ceramic Teapot', shop: 'Taobao', price: 90, deal: 60 },
  { id: 3, name: 'Wireless Mouse', shop: 'JD', price: 80, deal: 65 },
  { id: 4, name: 'Linen Shirt', shop: 'Taobao', price: 140, deal: 100 },
  { id: 5, name: 'Bamboo Steamer', shop: 'Pinduoduo', price: 50, deal: 35 },
]

export const events = [
  { title: 'Gadget Week', blurb: 'Up to ¥50 off tech until 22 March', itemIds: [1, 3] },
  { title: 'Spring Kitchen Fair', blurb: 'At least 30% off kitchenware until 31 March', itemIds: [2, 5] },
  { title: 'Wardrobe Refresh', blurb: '¥40 off new-season clothes until 5 April', itemIds: [4] },
]

export const pastOrders: Order[] = [
  { no: 7001, name: 'Linen Shirt', paid: 100, state: 'Arrived' },
  { no: 7002, name: 'Bamboo Steamer', paid: 35, state: 'On its way' },
]

export const rewards = [
  { note: 'Referral reward: Wireless Earbuds', amount: 180 },
  { note: 'Referral reward: Ceramic Teapot', amount: 72 },
]
