<script setup>
import { computed, ref } from 'vue'
import { Bird, Compass, Sprout } from 'lucide-vue-next'
import { courses, duration } from '../courses'
import { enrolment, rating } from '../store'

const icons = { Wildlife: Bird, Navigation: Compass, Plants: Sprout }
const query = ref('')
const topic = ref('All')
const shown = computed(() =>
  courses
    .filter((c) => topic.value === 'All' || c.topic === topic.value)
    .filter((c) => c.title.toLowerCase().includes(query.value.trim().toLowerCase())),
)
</script>

<template>
  <h1>Learn to read the outdoors</h1>
  <p class="muted">Short, free courses from our rangers.</p>
  <div class="row filters">
    <input v-model="query" placeholder="What do you want to learn?" />
    <button v-for="t in ['All', ...Object.keys(icons)]" :key="t" :class="['chip', { on: t === topic }]" @click="topic = t">{{ t }}</button>
  </div>
  <div class="grid">
    <article v-for="c in shown" :key="c.id" class="course" @click="$router.push(`/course/${c.id}`)">
      <div class="cover" :style="{ background: c.color }"><component :is="icons[c.topic]" :size="44" /></div>
      <div class="body">
        <small>{{ c.topic }}</small> <span v-if="enrolment(c)" class="pill">Enrolled</span>
        <h3>{{ c.title }}</h3>
        <p class="muted">{{ c.tutor }}</p>
        <p>{{ c.lessons.length }} lessons · {{ duration(c) }} min · ★ {{ rating(c) }}</p>
      </div>
    </article>
  </div>
  <p v-if="!shown.length" class="muted">No courses match.</p>
</template>
