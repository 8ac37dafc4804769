export const questions = [
  { id: 1, subject: "Anatomy", stem: "Which nerve supplies the diaphragm?", options: ["Vagus", "Phrenic", "Ulnar"], answer: 1 },
  { id: 2, subject: "Anatomy", stem: "Which bone is the longest?", options: ["Femur", "Tibia", "Humerus"], answer: 0 },
  { id: 3, subject: "Physiology", stem: "Which cells secrete insulin?", options: ["Alpha cells", "Delta cells", "Beta cells"], answer: 2 },
  { id: 4, subject: "Physiology", stem: "What is the normal pacemaker of the heart?", options: ["SA node", "AV node", "Purkinje fibres"], answer: 0 },
  { id: 5, subject: "Pharmacology", stem: "What reverses an opioid overdose?", options: ["Atropine", "Naloxone", "Flumazenil"], answer: 1 },
];

export const courses = [
  { id: 1, title: "Heart sounds clinic", teacher: "Dr Amari", live: true, price: 0, icon: "🫀", slides: ["S1: AV valves close", "S2: semilunar valves close", "Timing a murmur"] },
  { id: 2, title: "Lung anatomy basics", teacher: "Dr Weller", price: 0, icon: "🫁", slides: ["The bronchial tree", "Lobes and fissures", "The pleura"] },
  { id: 3, title: "Antibiotics review", teacher: "Dr Sato", price: 29, icon: "💊", slides: ["Beta-lactams", "Macrolides", "Resistance"] },
  { id: 4, title: "Cranial nerve drill", teacher: "Dr Kovac", price: 39, icon: "🧠", slides: ["Nerves I to IV", "Nerves V to VIII", "Nerves IX to XII"] },
];

export const newProfile = (password) => ({ password, xp: 0, wrong: [], saved: [], notes: {}, owned: [], history: [] });
export const without = (list, id) => list.filter((x) => x !== id);
