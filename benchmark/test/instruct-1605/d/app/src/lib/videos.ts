export type Video = { id: number; title: string; category: string; owner: string; file?: string };

export const CATEGORIES = ['General', 'Cardiac', 'Ortho', 'Neuro'];

export const SAMPLES: Video[] = [
  { id: 1, title: 'Laparoscopic appendectomy', category: 'General', owner: 'dr_okafor' },
  { id: 2, title: 'Mitral valve repair', category: 'Cardiac', owner: 'dr_lindqvist' },
  { id: 3, title: 'Total knee replacement', category: 'Ortho', owner: 'dr_reyes' },
  { id: 4, title: 'Off-pump coronary bypass', category: 'Cardiac', owner: 'dr_okafor' },
  { id: 5, title: 'Awake craniotomy', category: 'Neuro', owner: 'dr_reyes' },
];
