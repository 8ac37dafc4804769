const constraints = {
  fullName: (v) => v.length >= 2,
  email: (v) => /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(v),
  phone: (v) => /^\+?\d{7,15}$/.test(v.replace(/[\s().-]/g, "")),
};

function normaliseName(raw) {
  return raw.replace(/[^\p{L}]/gu, "").slice(0, 8);
}

function conforms(record) {
  return Object.keys(constraints).every((key) => constraints[key](record[key]));
}
