import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const seed = [{ name: 'Tobias Wren', email: 'tobias@wrenworks.example', phone: '+44 20 7946 0321', org: 'Wrenworks' }];

export const usePayloads = create(persist(
  (set) => ({ rows: seed, commit: (row) => set(({ rows }) => ({ rows: [row, ...rows] })) }),
  { name: 'fieldproof-payloads' },
));
