import { reactive, watch } from 'vue'

export const PLATFORMS = ['PC', 'H5', 'Public account', 'Mini-program']
export const METHODS = ['WeChat Pay', 'Alipay', 'UnionPay', 'Apple Pay', 'Android Pay', 'Oppo Pay', 'Vivo Pay', 'Xiaomi Pay']
export const ACCOUNTS = [
  { name: 'Personal', no: '6214 **** 0831' },
  { name: 'Studio', no: '6225 **** 7742' },
  { name: 'Family', no: '6217 **** 5109' }
]
export const PLANS = [
  { name: 'Lite', cents: 1500, period: 'Monthly' },
  { name: 'Plus', cents: 4000, period: 'Quarterly' },
  { name: 'Max', cents: 13800, period: 'Yearly' }
]

const saved = localStorage.getItem('olivepay')
export const wallet = reactive(saved ? JSON.parse(saved) : {
  account: 'Personal',
  platform: 'PC',
  method: 'WeChat Pay',
  subs: [],
  payments: [{ id: 'P7001', item: 'Desk lamp', cents: 8900, method: 'Alipay', platform: 'H5', account: 'Family', status: 'Paid' }]
})
watch(wallet, () => localStorage.setItem('olivepay', JSON.stringify(wallet)))

export const yuan = cents => '¥' + (cents / 100).toFixed(2)

export function charge({ item, cents, payMethod = METHODS[0] }) {
  const payment = {
    id: 'P' + (7001 + wallet.payments.length),
    item,
    cents,
    method: payMethod,
    platform: wallet.platform,
    account: wallet.account,
    status: 'Paid'
  }
  wallet.payments.unshift(payment)
  return payment
}
