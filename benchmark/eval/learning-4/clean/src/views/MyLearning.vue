<script setup>
import { computed } from 'vue'
import { X } from 'lucide-vue-next'
import { findCourse } from '../courses'
import { state, enrolment, progress, leave } from '../store'

const mine = computed(() => state.enrolments.map((e) => findCourse(e.id)))
const lessonsDone = computed(() => state.enrolments.reduce((sum, e) => sum + e.done.length, 0))

function askToLeave(course) {
  if (confirm(`Leave ${course.title}? Your progress will be lost.`)) leave(course)
}
</script>

<template>
  <h1>My learning</h1>
  <div class="grid">
    <div class="panel stat">Courses joined <h2>{{ mine.length }}</h2></div>
    <div class="panel stat">Lessons completed <h2>{{ lessonsDone }}</h2></div>
    <div class="panel stat">Quizzes passed <h2>{{ state.enrolments.filter((e) => e.score >= 60).length }}</h2></div>
  </div>
  <div v-for="c in mine" :key="c.id" class="panel row mine">
    <div class="grow">
      <h3>{{ c.title }}</h3>
      <span class="muted">{{ enrolment(c).score === null ? 'Quiz not taken' : `Latest quiz score ${enrolment(c).score}%` }}</span>
    </div>
    <progress :value="progress(c)" max="100" />
    <span>{{ progress(c) }}% complete</span>
    <RouterLink class="btn" :to="`/course/${c.id}`">Continue</RouterLink>
    <button class="chip" title="Leave course" @click="askToLeave(c)"><X :size="16" /></button>
  </div>
  <p v-if="!mine.length" class="muted">You have not joined a course yet.</p>
</template>
