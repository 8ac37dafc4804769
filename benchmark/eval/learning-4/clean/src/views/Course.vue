<script setup>
import { reactive, ref } from 'vue'
import { useRoute } from 'vue-router'
import { CircleCheck, Circle, ChevronDown, Lock } from 'lucide-vue-next'
import { findCourse, duration } from '../courses'
import { state, enrol, enrolment, progress, toggleLesson, reviewsOf, rating, notify } from '../store'

const course = findCourse(useRoute().params.id)
const tab = ref('Lessons')
const open = ref(null)
const draft = reactive({ stars: 5, text: '' })
const error = ref('')

function postReview() {
  error.value = draft.text.trim() ? '' : 'Write a few words before posting.'
  if (error.value) return
  state.reviews.unshift({ course: course.id, name: 'You', stars: draft.stars, text: draft.text.trim() })
  Object.assign(draft, { stars: 5, text: '' })
  notify('Thanks for your review')
}
</script>

<template>
  <p v-if="!course">That course does not exist.</p>
  <template v-else>
    <section class="hero" :style="{ background: course.color }">
      <small>{{ course.topic }}</small>
      <h1>{{ course.title }}</h1>
      <p>{{ course.summary }}</p>
      <p>With {{ course.tutor }} · {{ duration(course) }} min · ★ {{ rating(course) }}</p>
      <div v-if="enrolment(course)" class="row">
        <progress :value="progress(course)" max="100" />
        <b>{{ progress(course) }}% complete</b>
        <RouterLink class="btn" :to="`/course/${course.id}/quiz`">Take the quiz</RouterLink>
      </div>
      <button v-else class="btn" @click="enrol(course)">Enrol for free</button>
    </section>
    <div class="row tabs">
      <button v-for="t in ['Lessons', 'Reviews']" :key="t" :class="['chip', { on: t === tab }]" @click="tab = t">{{ t }}</button>
    </div>
    <template v-if="tab === 'Lessons'">
      <div v-for="(l, i) in course.lessons" :key="l.title" class="panel lesson">
        <div class="row head" @click="open = open === i ? null : i">
          <Lock v-if="!enrolment(course)" :size="18" />
          <CircleCheck v-else-if="enrolment(course).done.includes(i)" :size="18" color="#2f6b45" />
          <Circle v-else :size="18" />
          <b class="grow">{{ l.title }}</b>
          <span class="muted">{{ l.minutes }} min</span>
          <ChevronDown :size="18" />
        </div>
        <template v-if="open === i && enrolment(course)">
          <p>{{ l.body }}</p>
          <button class="btn" @click="toggleLesson(course, i)">{{ enrolment(course).done.includes(i) ? 'Mark as not done' : 'Mark as complete' }}</button>
        </template>
        <p v-else-if="open === i" class="muted">Enrol to read this lesson.</p>
      </div>
    </template>
    <template v-else>
      <form class="panel" @submit.prevent="postReview">
        <span v-for="n in 5" :key="n" :class="['star', { lit: n <= draft.stars }]" @click="draft.stars = n">★</span>
        <textarea v-model="draft.text" rows="3" placeholder="How was the course?" />
        <p v-if="error" class="error">{{ error }}</p>
        <button class="btn">Post review</button>
      </form>
      <div v-for="(r, i) in reviewsOf(course)" :key="i" class="panel review">
        <b>{{ r.name }}</b> <span class="lit">{{ '★'.repeat(r.stars) }}</span>
        <p>{{ r.text }}</p>
      </div>
    </template>
  </template>
</template>
