import { reactive } from 'vue'

export const products = [
  { sku: 'T101', name: 'Steel kettle', channel: 'Taobao', price: 129, coupon: 30, rate: 10 },
  { sku: 'T102', name: 'Wireless earbuds', channel: 'Tmall', price: 299, coupon: 80, rate: 15 },
  { sku: 'T103', name: 'Linen shirt', channel: 'JD', price: 159, coupon: 40, rate: 12 },
  { sku: 'T104', name: 'Wireless mouse', channel: 'Pinduoduo', price: 69, coupon: 20, rate: 8 },
  { sku: 'T105', name: 'Jasmine tea', channel: 'Taobao', price: 88, coupon: 18, rate: 20 }
]

export const campaigns = [
  { name: 'Spring home', ends: '2026-03-31', offer: 'Up to ¥30 off home goods', skus: ['T101', 'T105'] },
  { name: 'Digital week', ends: '2026-03-22', offer: 'Up to ¥80 off gadgets', skus: ['T102', 'T104'] }
]

export const shop = reactive({
  user: localStorage.getItem('taoke-user') || '',
  withdrawals: JSON.parse(localStorage.getItem('taoke-withdrawals') || '[]'),
  orders: [
    { no: 7002, name: 'Jasmine tea', paid: 70, commission: 14, status: 'Shipped' },
    { no: 7001, name: 'Steel kettle', paid: 99, commission: 9.9, status: 'Received' }
  ]
})

export const yuan = n => '¥' + n.toFixed(2)
