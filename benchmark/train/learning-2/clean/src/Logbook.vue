<script setup>
import { computed, ref } from 'vue'
import { LogOut } from 'lucide-vue-next'
import { courses } from './courses'
import { PASS_MARK, enrolments, percent, withdraw } from './store'

const mine = computed(() => courses.filter((c) => enrolments[c.id]))
const lessonsDone = computed(() => mine.value.reduce((n, c) => n + enrolments[c.id].done.length, 0))
const passed = computed(() => mine.value.filter((c) => enrolments[c.id].best >= PASS_MARK).length)
const leaving = ref(null)

function leave() {
  withdraw(leaving.value)
  leaving.value = null
}
</script>

<template>
  <h1>My logbook</h1>
  <div class="stats">
    <div class="panel"><b>{{ mine.length }}</b> Courses joined</div>
    <div class="panel"><b>{{ lessonsDone }}</b> Lessons completed</div>
    <div class="panel"><b>{{ passed }}</b> Quizzes passed</div>
  </div>
  <div v-for="c in mine" :key="c.id" class="panel entry">
    <RouterLink :to="`/course/${c.id}`">{{ c.title }}</RouterLink>
    <span><progress :value="percent(c)" max="100" /> {{ percent(c) }}% complete </span>
    <span>{{ enrolments[c.id].best === null ? 'Quiz not taken' : `Best score ${enrolments[c.id].best}%` }}</span>
    <button title="Withdraw" @click="leaving = c"><LogOut :size="16" /></button>
  </div>
  <p v-if="!mine.length" class="muted">You have not joined a course yet.</p>
  <div v-if="leaving" class="veil">
    <div class="panel">
      <h3>Leave {{ leaving.title }}?</h3>
      <p>Your progress and quiz score will be cleared.</p>
      <button @click="leaving = null">Stay</button> <button class="solid" @click="leave">Leave course</button>
    </div>
  </div>
</template>
