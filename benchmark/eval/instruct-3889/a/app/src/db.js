import { reactive, computed, watch } from 'vue'

const start = {
  user: '', shopId: 1, baskets: {}, bookings: [],
  vendors: [
    { name: 'Ember Group', contact: 'Nora Vale', phone: '555-0141' },
    { name: 'Lotus Kitchens', contact: 'Ken Ito', phone: '555-0172' }
  ],
  shops: [
    { id: 1, vendor: 'Ember Group', name: 'Ember Grill', address: '12 Mill Lane, Ashby', team: [{ name: 'Tom Reed', job: 'Cook' }],
      dishes: [{ id: 1, name: 'Smoked Burger', price: 12 }, { id: 2, name: 'Charred Corn', price: 4.5 }] },
    { id: 2, vendor: 'Lotus Kitchens', name: 'Lotus Noodles', address: '88 Harbour Road, Eastwick', team: [{ name: 'Mei Lau', job: 'Cashier' }],
      dishes: [{ id: 3, name: 'Beef Ramen', price: 11 }, { id: 4, name: 'Dumplings', price: 6.5 }, { id: 5, name: 'Jasmine Tea', price: 3 }] }
  ],
  orders: [
    { no: 1001, shopId: 1, lines: [{ name: 'Smoked Burger', price: 12, qty: 2 }], total: 24, status: 'Paid', method: 'Card', settled: false },
    { no: 1002, shopId: 2, lines: [{ name: 'Beef Ramen', price: 11, qty: 1 }], total: 11, status: 'Paid', method: 'Cash', settled: false }
  ]
}

export const db = reactive(JSON.parse(localStorage.getItem('tablefolk')) || start)
watch(db, () => localStorage.setItem('tablefolk', JSON.stringify(db)))

export const shop = computed(() => db.shops.find(s => s.id === db.shopId))
export const shopName = id => db.shops.find(s => s.id === id).name
export const usd = n => '$' + n.toFixed(2)
export const paidAt = id => db.orders.filter(o => o.status === 'Paid' && (!id || o.shopId === id))
export const takings = orders => orders.reduce((sum, o) => sum + o.total, 0)
