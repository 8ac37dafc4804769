<script setup>
import { computed, ref } from 'vue'
import { courses } from './courses'
import { enrolments, minutes } from './store'

const levels = ['All', 'Beginner', 'Improver', 'Advanced']
const level = ref('All')
const query = ref('')

const shown = computed(() => {
  const text = query.value.trim().toLowerCase()
  return courses
    .filter((c) => level.value === 'All' || c.level === level.value)
    .filter((c) => c.title.toLowerCase().includes(text))
})
</script>

<template>
  <h1>Learn the theory before you launch</h1>
  <div class="filters">
    <input v-model="query" placeholder="Find a course" />
    <button v-for="l in levels" :key="l" class="chip" :class="{ on: level === l }" @click="level = l">{{ l }}</button>
  </div>
  <div class="grid">
    <div v-for="c in shown" :key="c.id" class="panel course" @click="$router.push(`/course/${c.id}`)">
      <div class="cover">{{ c.icon }}</div>
      <h3>{{ c.title }}</h3>
      <p>{{ c.blurb }}</p>
      <small>{{ c.level }} · {{ c.lessons.length }} lessons · {{ minutes(c.lessons) }} min</small>
      <span v-if="enrolments[c.id]" class="badge">Enrolled</span>
    </div>
  </div>
  <p v-if="!shown.length" class="muted">No courses match.</p>
</template>
