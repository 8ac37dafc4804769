<template>
  <section id="search">
    <h2>Search</h2>
    <form @submit.prevent="byText">
      <input v-model.trim="words" placeholder="Question or course keywords" /><button>Text search</button>
      <label> Photo search<input type="file" accept="image/*" @change="byPhoto" /></label>
    </form>
    <p>{{ caption }}</p>
    <table v-if="hits.length">
      <thead><tr><th>Result</th><th>Details</th></tr></thead>
      <tbody><tr v-for="h in hits" :key="h.stem || h.title"><td>{{ h.stem || h.title }}</td><td>{{ h.stem ? `${h.subject} question. Answer: ${h.key}` : `${h.mode} video` }}</td></tr></tbody>
    </table>
  </section>
</template>

<script setup>
import { ref } from 'vue'
import { courses, questions } from '../study'

const words = ref('')
const hits = ref([])
const caption = ref('')

function byText() {
  if (!words.value) return alert('Enter some words to search for.')
  const terms = words.value.toLowerCase().split(/\s+/)
  hits.value = [...questions, ...courses].filter(x => terms.every(t => [x.stem, x.subject, x.key, x.title].join(' ').toLowerCase().includes(t)))
  caption.value = `${hits.value.length || 'No'} result(s) for “${words.value}”`
}

function byPhoto(e) {
  const file = e.target.files[0]
  if (!file) return
  if (!file.type.startsWith('image/')) return alert('Please choose a picture.')
  hits.value = [questions[file.size % questions.length]]
  caption.value = `Closest question to ${file.name} (simulated recognition)`
}
</script>
