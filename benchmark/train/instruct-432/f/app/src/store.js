import { reactive, watch } from 'vue'

export const erp = reactive(JSON.parse(localStorage.getItem('norvale-erp')) || {
  user: '',
  suppliers: [
    { name: 'Brandt Alloys', material: 'Aluminium tube', contact: 'Ilse Brandt' },
    { name: 'Kestrel Rubber', material: 'Tyres', contact: 'Owen Pryce' },
    { name: 'Maru Drivetrain', material: 'Chains and gears', contact: 'Aiko Maru' }
  ],
  plans: [
    { product: 'City Bike C3', quantity: 300, due: '2026-04-10' },
    { product: 'Cargo Bike K1', quantity: 80, due: '2026-05-02' }
  ],
  items: [
    { sku: 'FR-100', name: 'Alloy frame', stock: 120, cost: 50 },
    { sku: 'WH-280', name: 'Wheel set', stock: 200, cost: 30 },
    { sku: 'SD-015', name: 'Comfort saddle', stock: 45, cost: 10 }
  ],
  ledger: [
    { date: '2026-03-02', memo: 'Dealer order, Leeds', type: 'Income', amount: 42000 },
    { date: '2026-03-06', memo: 'Tube purchase', type: 'Expense', amount: 11500 },
    { date: '2026-03-11', memo: 'Fleet contract', type: 'Income', amount: 18000 },
    { date: '2026-03-13', memo: 'Plant payroll', type: 'Expense', amount: 21000 }
  ]
})
watch(erp, () => localStorage.setItem('norvale-erp', JSON.stringify(erp)))

export const usd = n => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' })
export const needed = { required: true, whitespace: true, message: 'This field is required', trigger: 'submit' }
