export interface Item { id: number; name: string; category: string; quantity: number; price: number }
export const CATEGORIES = ['Seeds', 'Tools', 'Pots']
export const INITIAL: Item[] = [
  { id: 1, name: 'Heirloom tomato mix', category: 'Seeds', quantity: 120, price: 3 },
  { id: 2, name: 'Copper trowel', category: 'Tools', quantity: 15, price: 22 },
  { id: 3, name: 'Terracotta planter', category: 'Pots', quantity: 40, price: 9.5 },
  { id: 4, name: 'Bypass pruner', category: 'Tools', quantity: 10, price: 31 },
  { id: 5, name: 'Sweet basil', category: 'Seeds', quantity: 60, price: 2.5 },
]
