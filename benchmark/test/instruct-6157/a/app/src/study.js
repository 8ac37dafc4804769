import { computed, reactive, watch } from 'vue'

export const questions = [
  { id: 1, subject: 'Anatomy', stem: 'Which bone is the longest in the body?', options: ['Tibia', 'Femur', 'Humerus'], key: 'Femur' },
  { id: 2, subject: 'Anatomy', stem: 'Which nerve supplies the diaphragm?', options: ['Phrenic', 'Vagus', 'Ulnar'], key: 'Phrenic' },
  { id: 3, subject: 'Physiology', stem: 'Which organ secretes insulin?', options: ['Liver', 'Spleen', 'Pancreas'], key: 'Pancreas' },
  { id: 4, subject: 'Physiology', stem: 'What is the natural pacemaker of the heart?', options: ['AV node', 'SA node', 'Bundle of His'], key: 'SA node' },
  { id: 5, subject: 'Pharmacology', stem: 'Which drug reverses an opioid overdose?', options: ['Naloxone', 'Atropine', 'Heparin'], key: 'Naloxone' }
]

export const courses = [
  { id: 1, title: 'Exam clinic with Dr. Avery', mode: 'Live', price: 0, slides: ['Reading the stem', 'Ruling out options', 'Your questions'] },
  { id: 2, title: 'Heart rhythm basics', mode: 'On-demand', price: 0, slides: ['The P wave', 'The QRS complex', 'The T wave'] },
  { id: 3, title: 'Antibiotics in depth', mode: 'On-demand', price: 29, slides: ['Penicillins', 'Macrolides', 'Resistance'] },
  { id: 4, title: 'Emergency cases', mode: 'On-demand', price: 39, slides: ['Airway', 'Breathing', 'Circulation'] }
]

export const newStudent = (name, password) => ({ name, password, xp: 0, answers: {}, wrong: [], collected: [], notes: {}, unlocked: [], records: [] })

export const db = reactive(JSON.parse(localStorage.getItem('medprep')) || { session: '', students: [newStudent('student', 'study123')] })
watch(db, () => localStorage.setItem('medprep', JSON.stringify(db)))

export const me = computed(() => db.students.find(s => s.name === db.session))
export const owns = course => !course.price || me.value.unlocked.includes(course.id)

export function mark(q, choice) {
  if (choice === q.key) return true
  if (!me.value.wrong.includes(q.id)) me.value.wrong.push(q.id)
  return false
}
