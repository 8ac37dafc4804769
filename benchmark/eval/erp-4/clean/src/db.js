import { useEffect, useState } from 'react'
import dayjs from 'dayjs'

const KEY = 'curd-ledger'

const seed = {
  cheeses: [
    { id: 1, name: 'Thornby Blue', price: 48, stock: 30 },
    { id: 2, name: 'Old Harrow', price: 65, stock: 18 },
    { id: 3, name: 'Meadow Soft', price: 22, stock: 44 },
  ],
  deliveries: [
    { id: 3, date: '2026-03-15', farm: 'Larkrise Farm', litres: 900, rate: 0.5 },
    { id: 2, date: '2026-03-14', farm: 'Oxbow Dairy', litres: 1200, rate: 0.45 },
    { id: 1, date: '2026-03-13', farm: 'Windle Pastures', litres: 700, rate: 0.52 },
  ],
  batches: [
    { id: 203, date: '2026-03-15', cheese: 3, litres: 300, wheels: 25, status: 'Ageing' },
    { id: 202, date: '2026-03-14', cheese: 2, litres: 600, wheels: 12, status: 'Ageing' },
    { id: 201, date: '2026-03-13', cheese: 1, litres: 400, wheels: 16, status: 'Ageing' },
  ],
  invoices: [
    { id: 1044, date: '2026-03-12', customer: 'Pennywell Deli', cheese: 1, wheels: 5, price: 48, status: 'Unpaid' },
    { id: 1043, date: '2026-03-09', customer: 'The Gilded Fig', cheese: 3, wheels: 12, price: 22, status: 'Unpaid' },
    { id: 1042, date: '2026-03-04', customer: 'Marlow Street Market', cheese: 2, wheels: 8, price: 65, status: 'Paid' },
    { id: 1041, date: '2026-02-25', customer: 'Pennywell Deli', cheese: 3, wheels: 6, price: 22, status: 'Paid' },
  ],
}

export function useDb() {
  const [db, setDb] = useState(() => JSON.parse(localStorage.getItem(KEY)) ?? seed)
  useEffect(() => localStorage.setItem(KEY, JSON.stringify(db)), [db])
  return [db, (changes) => setDb((current) => ({ ...current, ...changes }))]
}

export const money = (n) => n.toLocaleString('en-GB', { style: 'currency', currency: 'GBP' })
export const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0)
export const stamp = (rows) => ({ id: Math.max(0, ...rows.map((r) => r.id)) + 1, date: dayjs().format('YYYY-MM-DD') })
export const tank = (db) => sum(db.deliveries, (d) => d.litres) - sum(db.batches, (b) => b.litres)
export const cheeseOf = (db, id) => db.cheeses.find((c) => c.id === id)
export const cheeseOptions = (db) => db.cheeses.map((c) => ({ value: c.id, label: c.name }))
export const moveStock = (db, id, wheels) => db.cheeses.map((c) => (c.id === id ? { ...c, stock: c.stock + wheels } : c))
export const invoiceTotal = (invoice) => invoice.wheels * invoice.price
