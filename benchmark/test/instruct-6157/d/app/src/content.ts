export type Question = { id: number; subject: string; stem: string; options: string[]; key: string }
export type Course = { title: string; kind: "Live" | "On-demand"; price: number; slides: string[] }
export type Student = {
  name: string; password: string; xp: number
  wrong: number[]; starred: number[]; notes: { id: number; text: string }[]
  owned: string[]; watched: { title: string; kind: string; at: string }[]
}

export const questions: Question[] = [
  { id: 1, subject: "Anatomy", stem: "Which is the longest bone?", options: ["Tibia", "Femur", "Humerus"], key: "Femur" },
  { id: 2, subject: "Anatomy", stem: "Which nerve supplies the diaphragm?", options: ["Phrenic", "Vagus", "Ulnar"], key: "Phrenic" },
  { id: 3, subject: "Physiology", stem: "Which organ secretes insulin?", options: ["Liver", "Spleen", "Pancreas"], key: "Pancreas" },
  { id: 4, subject: "Physiology", stem: "What paces the normal heart?", options: ["SA node", "AV node", "His bundle"], key: "SA node" },
  { id: 5, subject: "Pharmacology", stem: "What reverses an opioid overdose?", options: ["Atropine", "Naloxone", "Protamine"], key: "Naloxone" },
]

export const courses: Course[] = [
  { title: "ECG Clinic", kind: "Live", price: 0, slides: ["Rate and rhythm", "The P wave", "ST changes"] },
  { title: "Bone Basics", kind: "On-demand", price: 0, slides: ["Long bones", "Joints", "Fractures"] },
  { title: "Heart Sounds", kind: "On-demand", price: 19, slides: ["S1 and S2", "Gallops", "Murmurs"] },
  { title: "Antidotes Review", kind: "On-demand", price: 29, slides: ["Opioids", "Heparin", "Paracetamol"] },
]

export const enrol = (name: string, password: string): Student => ({
  name, password, xp: 0, wrong: [], starred: [], notes: [], watched: [],
  owned: courses.filter(c => c.price === 0).map(c => c.title),
})
