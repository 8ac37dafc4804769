export const SUPPLIERS = ['Northgate Medical', 'Clearwell Labs', 'Sterling Linen'];

export const SEED = {
  items: [
    { id: 1, name: 'Nitrile gloves', sku: 'PPE-104', stock: 140, reorder: 60, cost: 8 },
    { id: 2, name: 'Saline bags', sku: 'FLU-220', stock: 35, reorder: 50, cost: 3 },
    { id: 3, name: 'Suture kits', sku: 'SUR-031', stock: 48, reorder: 20, cost: 14 },
    { id: 4, name: 'Blood culture bottles', sku: 'LAB-517', stock: 12, reorder: 30, cost: 6 },
    { id: 5, name: 'Theatre gowns', sku: 'PPE-260', stock: 90, reorder: 40, cost: 5 },
  ],
  orders: [
    { no: 'PO-1003', itemId: 4, supplier: 'Clearwell Labs', quantity: 40, cost: 6, status: 'Pending' },
    { no: 'PO-1002', itemId: 2, supplier: 'Northgate Medical', quantity: 100, cost: 3, status: 'Approved' },
    { no: 'PO-1001', itemId: 5, supplier: 'Sterling Linen', quantity: 50, cost: 5, status: 'Received' },
  ],
};

export const pounds = (amount) => amount.toLocaleString('en-GB', { style: 'currency', currency: 'GBP' });
export const orderTotal = (order) => order.quantity * order.cost;
export const atLeast = (min) => [{ required: true, type: 'number', min, message: `Must be ${min} or more` }];
