<script setup>
import { reactive, ref } from 'vue'
import { db, me, nextId, notify } from '../store'

const emit = defineEmits(['close', 'posted'])
const today = new Date().toISOString().slice(0, 10)
const form = reactive({ species: '', count: 1, place: '', date: today, note: '' })
const error = ref('')

function submit() {
  if (!form.species || !form.place) return (error.value = 'Species and place are required.')
  if (!Number.isInteger(form.count) || form.count < 1) return (error.value = 'The count must be a whole number, 1 or more.')
  if (!form.date) return (error.value = 'Pick the date.')
  db.sightings.unshift({ ...form, id: nextId(db.sightings), by: me.value.id, likes: [], comments: [] })
  notify('Sighting posted')
  emit('posted')
}
</script>

<template>
  <div class="overlay" @click.self="emit('close')">
    <form class="card" novalidate @submit.prevent="submit">
      <h2>What did you see?</h2>
      <label>Species <input v-model.trim="form.species" placeholder="e.g. Barn owl" /></label>
      <div class="row">
        <label class="grow">How many <input v-model.number="form.count" type="number" /></label>
        <label class="grow">Date <input v-model="form.date" type="date" /></label>
      </div>
      <label>Place <input v-model.trim="form.place" placeholder="Where was it?" /></label>
      <label>Field notes <textarea v-model.trim="form.note" rows="3" /></label>
      <p v-if="error" class="error">{{ error }}</p>
      <div class="row end">
        <button type="button" @click="emit('close')">Cancel</button>
        <button class="primary">Post</button>
      </div>
    </form>
  </div>
</template>
