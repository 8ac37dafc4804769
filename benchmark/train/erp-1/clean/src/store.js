import { defineStore } from 'pinia'

export const money = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' })

const seed = {
  materials: [
    { id: 1, name: 'Soy wax', unit: 'block', cost: 2.5, stock: 240, reorder: 80 },
    { id: 2, name: 'Beeswax', unit: 'block', cost: 4, stock: 36, reorder: 40 },
    { id: 3, name: 'Cotton wick', unit: 'piece', cost: 0.2, stock: 500, reorder: 150 },
    { id: 4, name: 'Amber jar', unit: 'piece', cost: 1.3, stock: 90, reorder: 50 },
    { id: 5, name: 'Travel tin', unit: 'piece', cost: 0.8, stock: 120, reorder: 60 },
    { id: 6, name: 'Cedar oil', unit: 'vial', cost: 1.5, stock: 75, reorder: 30 },
    { id: 7, name: 'Fig oil', unit: 'vial', cost: 1.8, stock: 18, reorder: 30 },
  ],
  products: [
    { id: 1, name: 'Cedar Jar Candle', price: 22, stock: 34, recipe: { 1: 2, 3: 1, 4: 1, 6: 1 } },
    { id: 2, name: 'Fig Travel Candle', price: 14, stock: 52, recipe: { 1: 1, 3: 1, 5: 1, 7: 1 } },
    { id: 3, name: 'Beeswax Pillar', price: 28, stock: 11, recipe: { 2: 3, 3: 1 } },
  ],
  orders: [
    { number: 'WO-103', product: 1, quantity: 20, due: '2026-03-24', status: 'Planned' },
    { number: 'WO-102', product: 2, quantity: 15, due: '2026-03-20', status: 'Planned' },
    { number: 'WO-101', product: 3, quantity: 10, due: '2026-03-09', status: 'Completed' },
  ],
}

export const useWorkshop = defineStore('workshop', {
  state: () => ({ ...seed, ...JSON.parse(localStorage.getItem('wickworks')) }),
  getters: {
    material: (s) => (id) => s.materials.find((m) => m.id === Number(id)),
    product: (s) => (id) => s.products.find((p) => p.id === id),
    low: (s) => s.materials.filter((m) => m.stock < m.reorder),
    stockValue: (s) => s.materials.reduce((sum, m) => sum + m.stock * m.cost, 0),
  },
  actions: {
    needs(productId, quantity) {
      return Object.entries(this.product(productId).recipe).map(([id, each]) => ({ material: this.material(id), amount: each * quantity }))
    },
    cost(productId, quantity) {
      return this.needs(productId, quantity).reduce((sum, line) => sum + line.amount * line.material.cost, 0)
    },
    addMaterial(values) {
      this.materials.push({ ...values, id: this.materials.length + 1 })
    },
    receive(id, quantity) {
      this.material(id).stock += quantity
    },
    plan(values) {
      this.orders.unshift({ ...values, number: `WO-${101 + this.orders.length}`, status: 'Planned' })
    },
    complete(order) {
      const lines = this.needs(order.product, order.quantity)
      const short = lines.filter((line) => line.amount > line.material.stock)
      if (short.length) return short.map((line) => line.material.name)
      lines.forEach((line) => (line.material.stock -= line.amount))
      this.product(order.product).stock += order.quantity
      order.status = 'Completed'
      return []
    },
  },
})
