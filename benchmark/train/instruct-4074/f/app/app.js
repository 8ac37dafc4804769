const goods = [
  { id: 101, name: 'Glass Tea Kettle', channel: 'Taobao', price: 120, off: 25, rate: 10, act: 1 },
  { id: 102, name: 'Wireless Earbuds', channel: 'JD', price: 300, off: 30, rate: 5, act: 2 },
  { id: 103, name: 'Jasmine Tea Tin', channel: 'Tmall', price: 60, off: 20, rate: 10, act: 1 },
  { id: 104, name: 'Wireless Mouse', channel: 'Pinduoduo', price: 80, off: 50, rate: 5, act: 2 },
  { id: 105, name: 'Linen Shirt', channel: 'Taobao', price: 200, off: 40, rate: 15, act: 3 },
  { id: 106, name: 'Canvas Sneakers', channel: 'Tmall', price: 180, off: 15, rate: 10, act: 3 }
]
const start = {
  user: '',
  promos: [],
  orders: [
    { no: 'T5002', name: 'Linen Shirt', qty: 1, total: 120, commission: 18, address: '8 Lotus Rd', status: 'Paid' },
    { no: 'T5001', name: 'Wireless Mouse', qty: 2, total: 80, commission: 4, address: '8 Lotus Rd', status: 'Received' }
  ],
  transfers: [{ type: 'Top-up', ref: 'xiaoyu@mail.example', amount: 2000 }]
}
const cents = n => Math.round(n * 100) / 100

Vue.createApp({
  data: () => ({
    db: JSON.parse(localStorage.getItem('taopick')) || start,
    activities: [
      { id: 1, name: 'Spring Tea Fair', offer: 'Up to 25% off tea goods', ends: '2026-03-31' },
      { id: 2, name: 'Gadget Week', offer: 'Up to 50% off electronics', ends: '2026-03-22' },
      { id: 3, name: 'New Season Wear', offer: 'Up to 40% off clothing', ends: '2026-04-15' }
    ],
    view: 'Products', q: '', channel: '', activity: null, item: null, f: {}, error: ''
  }),
  watch: { db: { deep: true, handler(v) { localStorage.setItem('taopick', JSON.stringify(v)) } } },
  computed: {
    shown() {
      if (this.activity) return goods.filter(p => p.act === this.activity.id)
      return goods.filter(p => p.name.toLowerCase().includes(this.q.trim().toLowerCase()) && (!this.channel || p.channel === this.channel))
    },
    ledger() {
      const lines = [...this.db.transfers]
      for (const o of this.db.orders) {
        if (o.status !== 'Cancelled') lines.push({ type: 'Purchase', ref: o.no, amount: -o.total })
        if (o.status === 'Received') lines.push({ type: 'Commission', ref: o.no, amount: o.commission })
      }
      return lines
    },
    balance() { return cents(this.ledger.reduce((s, l) => s + l.amount, 0)) }
  },
  methods: {
    yuan: n => '¥' + n.toFixed(2),
    deal: p => p.price * (100 - p.off) / 100,
    sum(type) { return this.ledger.filter(l => l.type === type).reduce((s, l) => s + l.amount, 0) },
    open(view) { Object.assign(this, { view, activity: null, error: '', f: { qty: 1 } }) },
    login() {
      if (this.f.user !== 'xiaoyu' || this.f.pass !== 'tao8899') return this.error = 'Wrong user or password'
      this.db.user = this.f.user
      this.open('Products')
    },
    promote(p) {
      const code = 'XY' + p.id
      if (!this.db.promos.some(r => r.code === code)) this.db.promos.unshift({ name: p.name, code })
      this.open('Promos')
    },
    buy() {
      const { qty, address } = this.f, total = cents(this.deal(this.item) * qty)
      if (!Number.isInteger(qty) || qty < 1) return this.error = 'Qty must be a whole number from 1'
      if (!address) return this.error = 'Address required'
      if (total > this.balance) return this.error = 'Balance too low'
      this.db.orders.unshift({ no: 'T' + (5001 + this.db.orders.length), name: this.item.name, qty, total, commission: cents(total * this.item.rate / 100), address, status: 'Paid' })
      this.open('Orders')
    },
    transfer() {
      const amount = cents(this.f.amount), out = this.view === 'Withdrawal'
      if (!(amount > 0)) return this.error = 'Amount must be above 0'
      if (out && amount > this.balance) return this.error = 'Balance too low'
      if (!/^(\S+@\S+\.\S+|\+?\d[\d -]{6,16})$/.test(this.f.account || '')) return this.error = 'Enter an email or phone number'
      this.db.transfers.push({ type: this.view, ref: this.f.account, amount: out ? -amount : amount })
      this.open('Finance')
    }
  }
}).mount('#app')
