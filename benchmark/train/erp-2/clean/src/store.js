import { reactive, ref, watch } from 'vue';

const seed = {
  materials: [
    { id: 1, name: 'Soy wax block', supplier: 'Prairie Wax Co', stock: 120, cost: 2 },
    { id: 2, name: 'Cotton wick', supplier: 'Threadwell', stock: 300, cost: 0.1 },
    { id: 3, name: 'Amber jar', supplier: 'Glassline', stock: 80, cost: 1.5 },
    { id: 4, name: 'Cedar oil vial', supplier: 'Aroma House', stock: 40, cost: 3 },
    { id: 5, name: 'Fig oil vial', supplier: 'Aroma House', stock: 12, cost: 4 },
    { id: 6, name: 'Travel tin', supplier: 'Glassline', stock: 18, cost: 1 },
  ],
  products: [
    { id: 1, name: 'Cedar Cabin', stock: 34, recipe: { 1: 2, 2: 1, 3: 1, 4: 1 } },
    { id: 2, name: 'Black Fig', stock: 21, recipe: { 1: 2, 2: 1, 3: 1, 5: 1 } },
    { id: 3, name: 'Weekender Tin', stock: 9, recipe: { 1: 1, 2: 1, 6: 1 } },
  ],
  orders: [
    { number: 'PO-203', material: 5, qty: 50, cost: 4, status: 'Ordered' },
    { number: 'PO-202', material: 6, qty: 100, cost: 1, status: 'Ordered' },
    { number: 'PO-201', material: 1, qty: 60, cost: 2, status: 'Received' },
  ],
  batches: [{ number: 'B-71', product: 'Cedar Cabin', qty: 24, date: '2026-03-09' }],
};

export const db = reactive(JSON.parse(localStorage.getItem('wick-ledger')) ?? seed);
watch(db, () => localStorage.setItem('wick-ledger', JSON.stringify(db)));

export const notice = ref(null);
export const say = (text) => (notice.value = { text });
export const refuse = (text) => (notice.value = { text, stop: true });
export const material = (id) => db.materials.find((m) => m.id === Number(id));
export const money = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
