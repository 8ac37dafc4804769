<script setup>
import { computed, ref } from 'vue'
import { CircleCheck, Circle } from 'lucide-vue-next'
import Quiz from './Quiz.vue'
import { courses } from './courses'
import { enrol, enrolments, percent, toggleLesson } from './store'

const props = defineProps({ id: String })
const course = courses.find((c) => c.id === props.id)
const entry = computed(() => enrolments[props.id])
const index = ref(0)
const testing = ref(false)
const lesson = computed(() => course.lessons[index.value])

function read(i) {
  index.value = i
  testing.value = false
}
</script>

<template>
  <p v-if="!course">We could not find that course.</p>
  <template v-else>
    <h1>{{ course.title }}</h1>
    <p class="muted">{{ course.blurb }} {{ course.level }} level, taught by {{ course.tutor }}.</p>
    <div class="split">
      <aside class="panel">
        <div v-if="entry" class="progress">
          <progress :value="percent(course)" max="100" /> {{ percent(course) }}% complete
        </div>
        <ul>
          <li v-for="(l, i) in course.lessons" :key="l.title" :class="{ on: i === index && !testing }" @click="read(i)">
            <component :is="entry?.done.includes(i) ? CircleCheck : Circle" :size="18" />
            {{ l.title }} <small>{{ l.minutes }} min</small>
          </li>
        </ul>
        <button v-if="entry" @click="testing = true">Take the quiz</button>
        <button v-else class="solid" @click="enrol(course)">Enrol</button>
      </aside>
      <Quiz v-if="testing" :course="course" />
      <article v-else class="panel">
        <h2>{{ lesson.title }}</h2>
        <template v-if="entry">
          <p>{{ lesson.text }}</p>
          <button class="solid" @click="toggleLesson(course, index)">
            {{ entry.done.includes(index) ? 'Mark as unread' : 'Mark complete' }}
          </button>
        </template>
        <p v-else class="muted">Join this course to read its lessons and take the quiz.</p>
      </article>
    </div>
  </template>
</template>
