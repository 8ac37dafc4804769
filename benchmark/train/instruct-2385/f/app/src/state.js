import { reactive } from 'vue';

export const state = reactive({
  me: null,
  users: [
    { login: 'admin', password: 'mint2026', name: 'Priya Raman', email: 'priya@mintbase.example', role: 'Admin' },
    { login: 'tomas', password: 'orchard7', name: 'Tomas Berg', email: 'tomas@mintbase.example', role: 'Editor' },
  ],
  signups: [],
  databases: ['main_mysql', 'sales_pgsql', 'archive_sqlite'],
  records: [
    { id: 1, title: 'Office lease', tag: 'Contract', value: 'Renews in June' },
    { id: 2, title: 'Laptop fleet', tag: 'Asset', value: '24 units' },
    { id: 3, title: 'Cleaning deal', tag: 'Contract', value: 'Weekly visits' },
    { id: 4, title: 'Brand guide', tag: 'Document', value: 'Third edition' },
  ],
  nextId: 5,
});
