const START = {
  orders: [
    { supplier: 'Ardent Metals', goods: 'Aluminium tubing', value: 4200, received: false },
    { supplier: 'Tolland Rubber', goods: 'Tyres', value: 1800, received: true },
    { supplier: 'Kestrel Parts', goods: 'Brake sets', value: 950, received: false }
  ],
  plans: [
    { product: 'City bike', units: 120, due: '2026-04-10', done: false },
    { product: 'Cargo trike', units: 30, due: '2026-03-06', done: true }
  ],
  stock: [{ name: 'Frames', qty: 85 }, { name: 'Wheel rims', qty: 240 }, { name: 'Saddles', qty: 60 }],
  ledger: [
    { date: '2026-03-02', type: 'Income', text: 'Dealer sales', amount: 18000 },
    { date: '2026-03-05', type: 'Expense', text: 'Workshop payroll', amount: 7500 },
    { date: '2026-03-11', type: 'Income', text: 'Fleet servicing', amount: 2400 }
  ]
}

function erp() {
  return {
    user: localStorage.norvaleUser || '',
    username: '',
    password: '',
    page: 'Overview',
    menu: ['Overview', 'Supply chain management', 'Production planning', 'Inventory management', 'Financial management', 'Data analysis and reporting'],
    db: localStorage.norvaleData ? JSON.parse(localStorage.norvaleData) : START,
    order: { supplier: '', goods: '', value: '' },
    plan: { product: '', units: '', due: '' },
    item: { name: '', qty: '' },
    entry: { type: 'Income', text: '', amount: '' },

    get income() { return this.sum(this.db.ledger, f => f.type === 'Income' ? f.amount : 0) },
    get expense() { return this.sum(this.db.ledger, f => f.type === 'Expense' ? f.amount : 0) },
    sum: (list, pick) => list.reduce((a, x) => a + pick(x), 0),
    usd: n => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' }),
    save() { localStorage.norvaleData = JSON.stringify(this.db) },

    login() {
      const name = this.username.trim()
      if ({ director: 'norvale1', clerk: 'norvale2' }[name] !== this.password) return alert('Incorrect username or password.')
      this.password = ''
      this.user = localStorage.norvaleUser = name
    },
    logout() { this.user = localStorage.norvaleUser = '' },
    addOrder() {
      const { supplier, goods, value } = this.order
      if (!supplier.trim() || !goods.trim() || !(value > 0)) return alert('Enter a supplier, the goods and an order value above zero.')
      this.db.orders.push({ supplier, goods, value: +value, received: false })
      this.order = { supplier: '', goods: '', value: '' }
      this.save()
    },
    addPlan() {
      const { product, units, due } = this.plan
      if (!product.trim() || !(units > 0) || !due) return alert('Enter a product, a quantity above zero and a due date.')
      this.db.plans.push({ product, units: +units, due, done: false })
      this.plan = { product: '', units: '', due: '' }
      this.save()
    },
    addItem() {
      if (!this.item.name.trim() || !/^\d+$/.test(this.item.qty)) return alert('Enter an item and a quantity of zero or more.')
      this.db.stock.push({ name: this.item.name, qty: +this.item.qty })
      this.item = { name: '', qty: '' }
      this.save()
    },
    changeStock(s) {
      const reply = prompt('New stock quantity for ' + s.name, s.qty)
      if (reply === null) return
      if (!/^\d+$/.test(reply.trim())) return alert('The quantity must be a whole number of zero or more.')
      s.qty = +reply
      this.save()
    },
    addEntry() {
      const { type, text, amount } = this.entry
      if (!text.trim() || !(amount > 0)) return alert('Enter a description and an amount above zero.')
      this.db.ledger.push({ date: new Date().toISOString().slice(0, 10), type, text, amount: +amount })
      this.entry = { type, text: '', amount: '' }
      this.save()
    },
    removeEntry(f) {
      if (!confirm(`Delete "${f.text}"?`)) return
      this.db.ledger = this.db.ledger.filter(x => x !== f)
      this.save()
    }
  }
}
