const POOLS = { lower: "abcdefghijkmnopqrstuvwxyz", upper: "ABCDEFGHJKLMNPQRSTUVWXYZ", digits: "23456789", symbols: "!@#$%&*?+-" };
const roll = (n) => crypto.getRandomValues(new Uint32Array(1))[0] % n;

export function forge(length, extras) {
  const pools = ["lower", ...extras].map((k) => POOLS[k]);
  const chars = [];
  for (let i = 0; i < length; i++) {
    const pool = pools[i] || pools.join("");
    chars.splice(roll(i + 1), 0, pool[roll(pool.length)]);
  }
  return chars.join("");
}

export function rate(pw) {
  const kinds = [/[a-z]/, /[A-Z]/, /\d/, /[^a-zA-Z\d]/].filter((r) => r.test(pw)).length;
  const rest = pw.replace(/p[a@]ssw[o0]rd|123456\d*|qwerty|letmein|iloveyou|admin|welcome/gi, "");
  if (rest.length < 8 || new Set(pw).size < 5) return { level: "Weak", tip: "Too short or too easy to guess." };
  if ((rest.length >= 12 && kinds >= 3) || rest.length >= 20) return { level: "Strong", tip: "Shipshape. Use it for one account only." };
  if (kinds === 1 && rest.length < 12) return { level: "Weak", tip: "Mix in capitals, digits and symbols." };
  return { level: "Fair", tip: "More length and variety would help." };
}
