import { reactive, ref, watch } from 'vue'

export const PASS_MARK = 60
const KEY = 'shore-school'
const initial = { safety: { done: [0], best: null }, tides: { done: [0, 1], best: 50 } }

export const enrolments = reactive(JSON.parse(localStorage.getItem(KEY)) ?? initial)
watch(enrolments, () => localStorage.setItem(KEY, JSON.stringify(enrolments)))

export const toast = ref('')
let timer
export function notify(text) {
  toast.value = text
  clearTimeout(timer)
  timer = setTimeout(() => (toast.value = ''), 3500)
}

export function enrol(course) {
  enrolments[course.id] = { done: [], best: null }
  notify(`You are enrolled in ${course.title}`)
}

export function withdraw(course) {
  delete enrolments[course.id]
  notify(`You have left ${course.title}`)
}

export function toggleLesson(course, index) {
  const entry = enrolments[course.id]
  entry.done = entry.done.includes(index) ? entry.done.filter((i) => i !== index) : [...entry.done, index]
}

export function recordScore(course, score) {
  const entry = enrolments[course.id]
  entry.best = Math.max(entry.best ?? 0, score)
}

export const percent = (course) => Math.round((100 * enrolments[course.id].done.length) / course.lessons.length)
export const minutes = (lessons) => lessons.reduce((total, l) => total + l.minutes, 0)
