const QUESTIONS = [
  { subject: 'Anatomy', stem: 'Which is the longest bone?', options: ['Tibia', 'Femur', 'Humerus'], key: 1 },
  { subject: 'Anatomy', stem: 'Which nerve drives the diaphragm?', options: ['Phrenic', 'Vagus', 'Ulnar'], key: 0 },
  { subject: 'Pharmacology', stem: 'What reverses an opioid overdose?', options: ['Atropine', 'Flumazenil', 'Naloxone'], key: 2 },
  { subject: 'Pharmacology', stem: 'What reverses heparin?', options: ['Protamine', 'Vitamin K', 'Glucagon'], key: 0 },
  { subject: 'Physiology', stem: 'Which cells make insulin?', options: ['Alpha', 'Beta', 'Delta'], key: 1 },
  { subject: 'Physiology', stem: 'What sets the heart rate?', options: ['AV node', 'His bundle', 'SA node'], key: 2 }
];
const COURSES = [
  { name: 'Ward round with Dr Amsel', kind: 'Live', price: 0 },
  { name: 'ECG basics', kind: 'On-demand', price: 0 },
  { name: 'Heart sounds', kind: 'On-demand', price: 0 },
  { name: 'Arrhythmia masterclass', kind: 'On-demand', price: 29 },
  { name: 'Finals sprint', kind: 'On-demand', price: 49 }
];
