export interface Enterprise {
  orders: { supplier: string; material: string; cost: number; status: string }[];
  plans: { product: string; units: number; due: string; status: string }[];
  stock: { sku: string; name: string; qty: number; unitCost: number }[];
  ledger: { description: string; type: string; amount: number; date: string }[];
}
export interface ModuleProps { data: Enterprise; save: (patch: Partial<Enterprise>) => void }

export const initialData: Enterprise = {
  orders: [
    { supplier: 'Norrland Tubing', material: 'Steel tubes', cost: 4200, status: 'Ordered' },
    { supplier: 'Pirro Rubber', material: 'Tyres', cost: 1800, status: 'Received' },
  ],
  plans: [
    { product: 'City Commuter', units: 120, due: '2026-04-10', status: 'In progress' },
    { product: 'Cargo Trike', units: 30, due: '2026-05-02', status: 'Planned' },
  ],
  stock: [
    { sku: 'FR-10', name: 'Frame', qty: 80, unitCost: 100 },
    { sku: 'WH-22', name: 'Wheel set', qty: 150, unitCost: 40 },
    { sku: 'SD-31', name: 'Saddle', qty: 60, unitCost: 15 },
  ],
  ledger: [
    { description: 'Dealer sales', type: 'Income', amount: 36000, date: '2026-03-03' },
    { description: 'Workshop payroll', type: 'Expense', amount: 14500, date: '2026-03-06' },
    { description: 'Service contracts', type: 'Income', amount: 4000, date: '2026-03-11' },
  ],
};

export const usd = (n: number) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
export const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
