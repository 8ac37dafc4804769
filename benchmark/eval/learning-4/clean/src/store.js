import { reactive, ref, watch } from 'vue'

const KEY = 'fieldnote-academy'
const seed = {
  enrolments: [
    { id: 'birds', done: [0], score: null },
    { id: 'trees', done: [0, 1], score: 100 },
  ],
  reviews: [
    { course: 'birds', name: 'Callum', stars: 5, text: 'I picked out a thrush on my very first walk.' },
    { course: 'birds', name: 'Wren', stars: 4, text: 'Clear and short. I would love more examples.' },
    { course: 'maps', name: 'Odile', stars: 4, text: 'Contours finally make sense.' },
    { course: 'trees', name: 'Bram', stars: 5, text: 'Made my January commute interesting.' },
    { course: 'stars', name: 'Suki', stars: 3, text: 'Good start, though rather brief.' },
  ],
}

export const state = reactive(JSON.parse(localStorage.getItem(KEY)) || seed)
watch(state, () => localStorage.setItem(KEY, JSON.stringify(state)))

export const toast = ref('')
let timer
export function notify(message) {
  toast.value = message
  clearTimeout(timer)
  timer = setTimeout(() => (toast.value = ''), 3000)
}

export const enrolment = (course) => state.enrolments.find((e) => e.id === course.id)
export const progress = (course) => Math.round((enrolment(course).done.length / course.lessons.length) * 100)
export const reviewsOf = (course) => state.reviews.filter((r) => r.course === course.id)

export function rating(course) {
  const list = reviewsOf(course)
  return list.length ? (list.reduce((sum, r) => sum + r.stars, 0) / list.length).toFixed(1) : 'New'
}

export function enrol(course) {
  state.enrolments.push({ id: course.id, done: [], score: null })
  notify(`You are enrolled in ${course.title}`)
}

export function leave(course) {
  state.enrolments = state.enrolments.filter((e) => e.id !== course.id)
  notify('You have left the course')
}

export function toggleLesson(course, index) {
  const entry = enrolment(course)
  entry.done = entry.done.includes(index) ? entry.done.filter((i) => i !== index) : [...entry.done, index]
}
