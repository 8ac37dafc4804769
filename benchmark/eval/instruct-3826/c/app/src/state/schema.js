export const schema = {
  name: {
    label: 'Contact name', sample: 'Maya Lindgren', rule: 'At least 2 letters, no digits',
    test: (v) => /^\p{L}[\p{L} .'’-]+$/u.test(v),
  },
  email: {
    label: 'Email address', sample: 'maya@example.com', rule: 'Must follow name@domain.tld',
    test: (v) => /^[\w.%+'-]+@([a-z\d-]+\.)+[a-z]{2,}$/i.test(v),
  },
  phone: {
    label: 'Phone (MSISDN)', sample: '+1 415 555 0132', rule: '10 to 15 digits, optional + prefix',
    test: (v) => /^\+?\d{10,15}$/.test(v.replace(/[\s().-]/g, '')),
  },
  org: {
    label: 'Organisation', sample: 'Northfield Labs', rule: 'Up to 60 characters', optional: true,
    test: (v) => v.length <= 60,
  },
};

export function violation(key, raw) {
  const { label, rule, test, optional } = schema[key];
  const value = raw.trim();
  if (!value) return optional ? null : `${label} is required.`;
  return test(value) ? null : `${label} is malformed. ${rule}.`;
}
