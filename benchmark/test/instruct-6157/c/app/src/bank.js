export const items = [
  { id: 1, system: "Cardiology", stem: "ST elevation in II, III and aVF points to which artery?", options: ["Left anterior descending", "Right coronary", "Left main"], key: 1 },
  { id: 2, system: "Pharmacology", stem: "Which agent reverses an opioid overdose?", options: ["Naloxone", "Flumazenil", "Atropine"], key: 0 },
  { id: 3, system: "Endocrinology", stem: "First-line drug for type 2 diabetes?", options: ["Glipizide", "Acarbose", "Metformin"], key: 2 },
  { id: 4, system: "Pharmacology", stem: "Which agent reverses heparin?", options: ["Vitamin K", "Protamine", "Digoxin"], key: 1 },
]

export const lectures = [
  { title: "Grand rounds: acute chest pain", kind: "Live", by: "Dr. Amara Voss" },
  { title: "ECG in ten steps", kind: "VOD", by: "Dr. Ken Ishida" },
  { title: "High-yield antidotes", kind: "VOD", by: "Dr. Lucia Ferro", fee: 29 },
]
