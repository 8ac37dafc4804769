import { useEffect, useState } from 'react';

export const CLIENTS = [
  { id: 1, name: 'Birchwood Dental', rate: 80 },
  { id: 2, name: 'Kite Coffee', rate: 65 },
  { id: 3, name: 'Northgate Vets', rate: 90 },
];

export const ENTRIES = [
  { id: 1, date: '2026-03-13', task: 'Menu board layout', clientId: 2, hours: 3, billable: true },
  { id: 2, date: '2026-03-13', task: 'Appointment card proofs', clientId: 1, hours: 1.5, billable: true },
  { id: 3, date: '2026-03-12', task: 'Introductory call', clientId: 3, hours: 1, billable: false },
  { id: 4, date: '2026-03-11', task: 'Van livery sketches', clientId: 3, hours: 4, billable: true },
  { id: 5, date: '2026-03-10', task: 'Loyalty stamp artwork', clientId: 2, hours: 2, billable: true },
  { id: 6, date: '2026-03-09', task: 'Website photo edit', clientId: 1, hours: 5, billable: true },
];

export const euro = (n) => '€' + n.toLocaleString('en-IE', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const sumHours = (entries) => Math.round(entries.reduce((sum, e) => sum + e.hours, 0) * 100) / 100;

export function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  useEffect(() => {
    localStorage.setItem(key, JSON.stringify(value));
  }, [key, value]);
  return [value, setValue];
}
