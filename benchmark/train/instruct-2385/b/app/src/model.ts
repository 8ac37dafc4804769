import { FormEvent, useState } from 'react';

export interface Account { username: string; digest: number; fullName: string; email: string }
export interface DataRecord { id: number; owner: string; database: string; title: string; content: string }

export const DATABASES = ['Customers (MySQL)', 'Projects (PostgreSQL)', 'Archive (SQLite)'];
export const digest = (text: string) => [...text].reduce((h, c) => (h * 33 + c.charCodeAt(0)) >>> 0, 5381);
export const isEmail = (text: string) => /^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(text);

export const firstAccounts: Account[] = [{ username: 'olive', digest: digest('fern2026'), fullName: 'Olive Hart', email: 'olive@fernbase.test' }];
export const firstRecords: DataRecord[] = [
  { id: 1, owner: 'olive', database: DATABASES[0], title: 'Birch Bakery', content: 'Weekly flour delivery' },
  { id: 2, owner: 'olive', database: DATABASES[0], title: 'Quill Books', content: 'Annual support contract' },
  { id: 3, owner: 'olive', database: DATABASES[0], title: 'Moss Florists', content: 'Weekly van hire' },
  { id: 4, owner: 'olive', database: DATABASES[1], title: 'Depot move', content: 'Due in May' },
];

export function fields(e: FormEvent<HTMLFormElement>) {
  e.preventDefault();
  return Object.fromEntries(new FormData(e.currentTarget)) as Record<string, string>;
}

export function useStored<T>(key: string, initial: T) {
  const [value, setValue] = useState<T>(() => JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial);
  const update = (next: T) => { localStorage.setItem(key, JSON.stringify(next)); setValue(next); };
  return [value, update] as const;
}
