export const CREW = ['Nadia', 'Colm', 'Teo', 'Bridget'];

const SEED = [
  {
    id: 1, name: 'Maple Street kitchen', customer: 'Joan Ferraby', budget: 18000,
    tasks: [
      { id: 11, title: 'Strip out old units', owner: 'Colm', done: true },
      { id: 12, title: 'Rewire the island', owner: 'Nadia', done: false },
      { id: 13, title: 'Fit worktops', owner: 'Teo', done: false },
      { id: 14, title: 'Tile the splashback', owner: 'Bridget', done: false },
    ],
    expenses: [{ id: 15, item: 'Oak cabinets', amount: 7200 }, { id: 16, item: 'Dumpster rental', amount: 450 }],
  },
  {
    id: 2, name: 'Harbor View bathroom', customer: 'Idris Mallory', budget: 9500,
    tasks: [
      { id: 21, title: 'Move the drain', owner: 'Teo', done: true },
      { id: 22, title: 'Hang the shower screen', owner: 'Colm', done: false },
    ],
    expenses: [{ id: 23, item: 'Stone tiles', amount: 3100 }, { id: 24, item: 'Bath and taps', amount: 2650 }],
  },
  {
    id: 3, name: 'Quarry Road attic', customer: 'Petra Lund', budget: 32000,
    tasks: [
      { id: 31, title: 'Get the permit', owner: 'Nadia', done: true },
      { id: 32, title: 'Frame the dormer', owner: 'Colm', done: true },
      { id: 33, title: 'Insulate the roof', owner: 'Bridget', done: false },
    ],
    expenses: [{ id: 34, item: 'Lumber', amount: 5400 }],
  },
  {
    id: 4, name: 'Elm Court deck', customer: 'Sam Achterberg', budget: 6400,
    tasks: [{ id: 41, title: 'Pour the footings', owner: 'Teo', done: false }],
    expenses: [{ id: 42, item: 'Cedar boards', amount: 2280 }],
  },
];

export const loadProjects = () => JSON.parse(localStorage.getItem('plumbline')) ?? SEED;
export const saveProjects = (projects) => localStorage.setItem('plumbline', JSON.stringify(projects));

export const usd = (n) => n.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
export const spent = (project) => project.expenses.reduce((sum, e) => sum + e.amount, 0);
export const progress = ({ tasks }) => (tasks.length ? Math.round((100 * tasks.filter((t) => t.done).length) / tasks.length) : 0);

export const required = (message) => [{ required: true, whitespace: true, message }];
export const amountRules = [
  { required: true, message: 'Enter an amount' },
  { type: 'number', min: 0.01, message: 'Must be above zero' },
];
