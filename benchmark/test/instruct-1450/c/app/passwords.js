const COMMON = /password|passw0rd|p@ssw[o0]rd|12345|qwerty|letmein|iloveyou|welcome|admin|abc123|sunshine|monkey|dragon/gi;

function randomBelow(n) {
  return crypto.getRandomValues(new Uint32Array(1))[0] % n;
}

function makePassword({ size = 16, capitals = true, digits = true, symbols = true } = {}) {
  const sets = ['abcdefghijkmnopqrstuvwxyz'];
  if (capitals) sets.push('ABCDEFGHJKLMNPQRSTUVWXYZ');
  if (digits) sets.push('23456789');
  if (symbols) sets.push('!@#$%*?-_+');
  const chars = [];
  for (let i = 0; i < size; i++) {
    const set = sets[i % sets.length];
    chars.splice(randomBelow(i + 1), 0, set[randomBelow(set.length)]);
  }
  return chars.join('');
}

function rate(password) {
  if (!password) return '';
  const core = password.replace(COMMON, 'x');
  const kinds = [/[a-z]/, /[A-Z]/, /\d/, /[^a-z\d]/i].filter((re) => re.test(password)).length;
  if (core.length < 8 || new Set(core).size < 5) return 'Weak: too short, common or repetitive.';
  if ((core.length >= 12 && kinds >= 3) || (core.length >= 20 && kinds >= 2)) return 'Strong: long and varied.';
  if (kinds >= 2 || core.length >= 12) return 'Fair: add length or more kinds of character.';
  return 'Weak: only one kind of character.';
}
