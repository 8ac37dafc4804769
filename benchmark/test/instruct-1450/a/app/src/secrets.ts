export interface Secret { id: number; site: string; account: string; password: string }

export const starter: Secret[] = [
  { id: 1, site: "Postwing Mail", account: "hazel@postwing.example", password: "Tr4il!Maple#92x" },
  { id: 2, site: "Riverbank Savings", account: "hazel.finch", password: "c0pper-Kettle-71" },
  { id: 3, site: "Flickerbox TV", account: "hazelwatches", password: "123456" },
];

export const POOLS = { Capitals: "ABCDEFGHJKLMNPQRSTUVWXYZ", Digits: "23456789", Symbols: "!@#$%&*?" };

const roll = (n: number) => crypto.getRandomValues(new Uint32Array(1))[0] % n;

export function forge(length: number, extras: string[]): string {
  const pools = ["abcdefghijkmnopqrstuvwxyz", ...extras];
  const chars: string[] = [];
  for (let i = 0; i < length; i++) {
    const pool = pools[i % pools.length];
    chars.splice(roll(i + 1), 0, pool[roll(pool.length)]);
  }
  return chars.join("");
}

export function rate(password: string): "Weak" | "Fair" | "Strong" {
  const kinds = [/[a-z]/, /[A-Z]/, /\d/, /[^a-z\d]/i].filter((r) => r.test(password)).length;
  const common = /password|12345|qwerty|letmein|iloveyou|abc123/i.test(password);
  if (password.length < 8 || new Set(password).size < 5 || (password.length < 14 && (common || kinds < 2))) return "Weak";
  return password.length >= 12 && kinds >= 3 ? "Strong" : "Fair";
}
