<template>
  <section id="videos">
    <h2>Video playback</h2>
    <table>
      <thead><tr><th>Course</th><th>Type</th><th>Access</th><th></th></tr></thead>
      <tbody>
        <tr v-for="c in courses" :key="c.id">
          <td>{{ c.title }}</td><td>{{ c.mode }}</td>
          <td>{{ !c.price ? 'Free' : owns(c) ? 'Unlocked' : `Locked, $${c.price}` }}</td>
          <td><button v-if="owns(c)" @click="play(c)">Play</button><button v-else @click="pay(c)">Pay to unlock</button></td>
        </tr>
      </tbody>
    </table>
    <div v-if="showing" class="stage">
      <b>{{ showing.mode === 'Live' ? '● LIVE ' : '' }}{{ showing.title }}</b>
      <svg viewBox="0 0 400 100">
        <polyline points="0,60 140,60 160,45 175,60 190,10 205,90 220,60 260,48 280,60 400,60" fill="none" stroke="lemonchiffon" stroke-width="2" stroke-dasharray="200 100" :stroke-dashoffset="-elapsed * 50" />
      </svg>
      <p>{{ showing.slides[Math.floor(elapsed / 10) % 3] }}</p>
      <button @click="paused = !paused">{{ paused ? 'Resume' : 'Pause' }}</button>
      <progress v-if="showing.mode !== 'Live'" :value="elapsed" max="180"></progress>
      <span>{{ new Date(elapsed * 1000).toISOString().slice(14, 19) }}</span>
    </div>
  </section>
</template>

<script setup>
import { onBeforeUnmount, ref } from 'vue'
import { courses, me, owns } from '../study'

const showing = ref(null)
const elapsed = ref(0)
const paused = ref(false)
let timer

function play(course) {
  showing.value = course
  elapsed.value = 0
  paused.value = false
  clearInterval(timer)
  timer = setInterval(() => {
    if (!paused.value && (course.mode === 'Live' || elapsed.value < 180)) elapsed.value += 0.5
  }, 500)
  me.value.records.unshift({ title: course.title, mode: course.mode, when: new Date().toLocaleString() })
  me.value.xp += 5
}

function pay(course) {
  if (confirm(`Pay $${course.price} to unlock “${course.title}”? (demo payment)`)) me.value.unlocked.push(course.id)
}

onBeforeUnmount(() => clearInterval(timer))
</script>
