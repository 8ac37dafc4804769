export const WARDS = ['Castle', 'Millbrook', 'North Quay', 'Quay'];

const steps = (...rows) => rows.map(([title, done], i) => ({ id: i + 1, title, done }));
const costs = (...rows) => rows.map(([item, supplier, amount], i) => ({ id: i + 1, item, supplier, amount }));

export const SEED = [
  {
    id: 1, name: 'Library roof renewal', ward: 'Castle', officer: 'Imogen Platt', budget: 120000,
    milestones: steps(['Structural survey', true], ['Strip old slates', true], ['Lay new roof', false], ['Final inspection', false]),
    expenses: costs(['Survey fee', 'Orrin Surveyors', 4500], ['Scaffolding hire', 'Highline Access', 18000], ['Reclaimed slate', 'Penmor Quarry', 32500]),
  },
  {
    id: 2, name: 'Meadow Park playground', ward: 'Millbrook', officer: 'Tariq Nawab', budget: 64000,
    milestones: steps(['Consult residents', true], ['Order equipment', false], ['Install and open', false]),
    expenses: costs(['Design work', 'Acorn Play', 6000], ['Safety surfacing', 'Softfall', 15200]),
  },
  {
    id: 3, name: 'Harbour footbridge repair', ward: 'Quay', officer: 'Greta Lindholm', budget: 210000,
    milestones: steps(['Close the crossing', true], ['Replace deck', false]),
    expenses: costs(['Steelwork', 'Brandt Fabrication', 96000]),
  },
  {
    id: 4, name: 'School Lane crossing', ward: 'North Quay', officer: 'Owen Pryce', budget: 38000,
    milestones: steps(['Traffic count', true], ['Install signals', true]),
    expenses: costs(['Signal heads', 'Clearway Systems', 21000], ['Road markings', 'Linemark', 3400]),
  },
  {
    id: 5, name: 'Market square lighting', ward: 'Quay', officer: 'Imogen Platt', budget: 9500,
    milestones: steps(['Choose lanterns', false], ['Fit columns', false]),
    expenses: [],
  },
];

export const money = (n) => `${n < 0 ? '-' : ''}£${Math.abs(n).toLocaleString('en-GB')}`;
export const sum = (rows, pick) => rows.reduce((total, row) => total + pick(row), 0);
export const spent = (p) => sum(p.expenses, (e) => e.amount);
export const progress = (p) =>
  p.milestones.length ? Math.round((100 * p.milestones.filter((m) => m.done).length) / p.milestones.length) : 0;
export const nextId = (rows) => Math.max(0, ...rows.map((r) => r.id)) + 1;
