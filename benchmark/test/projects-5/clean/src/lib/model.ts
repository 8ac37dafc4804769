export const STAGES = ['To do', 'In progress', 'Done'];
export const CREW = ['Ash Sample', 'Briar Demo', 'Cole Tester'];

export interface Project { id: number; name: string; site: string; budget: number }
export interface Task { id: number; projectId: number; title: string; owner: string; stage: string }
export interface Expense { id: number; projectId: number; label: string; amount: number }

export const PROJECTS: Project[] = [
  { id: 1, name: 'Heron Marsh Boardwalk', site: 'East wetland', budget: 12000 },
  { id: 2, name: 'Chalk Meadow Reseeding', site: 'Beacon Hill', budget: 4500 },
  { id: 3, name: 'Otter Brook Fish Pass', site: 'Lower weir', budget: 20000 },
];

export const TASKS: Task[] = [
  { id: 1, projectId: 1, title: 'Survey the reed beds', owner: 'Ash Sample', stage: 'Done' },
  { id: 2, projectId: 1, title: 'Drive support posts', owner: 'Briar Demo', stage: 'In progress' },
  { id: 3, projectId: 1, title: 'Lay oak decking', owner: 'Cole Tester', stage: 'To do' },
  { id: 4, projectId: 1, title: 'Fit the handrail', owner: 'Briar Demo', stage: 'To do' },
  { id: 5, projectId: 2, title: 'Clear hawthorn scrub', owner: 'Cole Tester', stage: 'Done' },
  { id: 6, projectId: 2, title: 'Sow yellow rattle', owner: 'Ash Sample', stage: 'To do' },
  { id: 7, projectId: 3, title: 'Obtain the works permit', owner: 'Ash Sample', stage: 'In progress' },
];

export const EXPENSES: Expense[] = [
  { id: 1, projectId: 1, label: 'Oak planks', amount: 4200 },
  { id: 2, projectId: 1, label: 'Post driver hire', amount: 800 },
  { id: 3, projectId: 2, label: 'Wildflower seed', amount: 950 },
];

export const dollars = (amount: number) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
export const progress = (tasks: Task[]) => (tasks.length ? Math.round((100 * tasks.filter((task) => task.stage === 'Done').length) / tasks.length) : 0);
