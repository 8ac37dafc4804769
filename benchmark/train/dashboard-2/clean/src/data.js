import { useEffect, useState } from 'react';

export const TYPES = ['Home', 'Public', 'Rapid'];

export const SESSIONS = [
  { id: 1, date: '2026-03-14', place: 'Driveway wallbox', type: 'Home', kwh: 40, rate: 0.15 },
  { id: 2, date: '2026-03-11', place: 'Harbor Mall garage', type: 'Public', kwh: 20, rate: 0.35 },
  { id: 3, date: '2026-03-07', place: 'Summit Pass plaza', type: 'Rapid', kwh: 50, rate: 0.56 },
  { id: 4, date: '2026-03-02', place: 'Cabin outlet', type: 'Home', kwh: 30, rate: 0.2 },
  { id: 5, date: '2026-02-21', place: 'Airport long stay', type: 'Public', kwh: 25, rate: 0.36 },
  { id: 6, date: '2026-02-09', place: 'Redwood rest stop', type: 'Rapid', kwh: 45, rate: 0.6 },
  { id: 7, date: '2026-01-25', place: 'Driveway wallbox', type: 'Home', kwh: 60, rate: 0.14 },
  { id: 8, date: '2026-01-12', place: 'Central Library', type: 'Public', kwh: 12, rate: 0.3 },
];

export const cost = (s) => Math.round(s.kwh * s.rate * 100) / 100;
export const sum = (rows, pick) => rows.reduce((total, row) => total + pick(row), 0);
export const usd = (n) => '$' + n.toFixed(2);
export const today = () => new Date().toISOString().slice(0, 10);

export function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  useEffect(() => localStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue];
}
