export const HANDSETS = [
  { brand: 'Apple', model: 'iPhone 15 Pro', value: 560 },
  { brand: 'Apple', model: 'iPhone 15', value: 430 },
  { brand: 'Apple', model: 'iPhone 14', value: 320 },
  { brand: 'Apple', model: 'iPhone 13', value: 240 },
  { brand: 'Samsung', model: 'Galaxy S23', value: 290 },
  { brand: 'Google', model: 'Pixel 8', value: 260 },
  { brand: 'Huawei', model: 'Mate 60', value: 380 },
  { brand: 'Xiaomi', model: 'Redmi Note 13', value: 80 },
];

export const WEAR = { 'Like new': 1, 'Lightly used': 0.8, 'Cracked or faulty': 0.4 };

export const fullName = (h) => `${h.brand} ${h.model}`;
const squash = (text) => text.toLowerCase().replace(/\s+/g, '');

export function findHandsets(text) {
  const wanted = squash(text);
  const exact = HANDSETS.filter((h) => squash(h.model) === wanted || squash(fullName(h)) === wanted);
  return exact.length ? exact : HANDSETS.filter((h) => squash(fullName(h)).includes(wanted));
}
