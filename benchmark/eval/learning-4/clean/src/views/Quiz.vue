<script setup>
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import { findCourse } from '../courses'
import { enrolment } from '../store'

const course = findCourse(useRoute().params.id)
const answers = ref([])
const result = ref(null)
const error = ref('')

function submit() {
  error.value = course.quiz.some((_, i) => answers.value[i] === undefined) ? 'Answer every question first.' : ''
  if (error.value) return
  const correct = course.quiz.filter((q, i) => answers.value[i] === q.answer).length
  const score = Math.round((correct / course.quiz.length) * 100)
  result.value = { correct, score, passed: score >= 60 }
  enrolment(course).score = score
}

function retry() {
  answers.value = []
  result.value = null
}
</script>

<template>
  <p v-if="!course || !enrolment(course)">Enrol in the course to take its quiz.</p>
  <template v-else>
    <RouterLink :to="`/course/${course.id}`">← Back to the course</RouterLink>
    <h1>Quiz: {{ course.title }}</h1>
    <section v-if="result" class="panel result">
      <h2>{{ result.score }}%</h2>
      <p>{{ result.correct }} of {{ course.quiz.length }} correct</p>
      <p><b>{{ result.passed ? 'Well done, you passed!' : 'You did not pass this time.' }}</b></p>
      <button class="btn" @click="retry">Try again</button>
    </section>
    <form v-else @submit.prevent="submit">
      <p class="muted">The pass mark is 60%.</p>
      <div v-for="(q, i) in course.quiz" :key="q.text" class="panel">
        <b>{{ i + 1 }}. {{ q.text }}</b>
        <label v-for="(option, n) in q.options" :key="option"><input v-model="answers[i]" type="radio" :name="`q${i}`" :value="n" /> {{ option }}</label>
      </div>
      <p v-if="error" class="error">{{ error }}</p>
      <button class="btn">Submit answers</button>
    </form>
  </template>
</template>
