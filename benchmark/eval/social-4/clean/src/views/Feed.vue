<script setup>
import { computed, ref } from 'vue'
import SightingCard from '../components/SightingCard.vue'
import SightingForm from '../components/SightingForm.vue'
import { db, me } from '../store'

const query = ref('')
const tab = ref('Everyone')
const open = ref(false)

const shown = computed(() => {
  const q = query.value.trim().toLowerCase()
  return db.sightings
    .filter((s) => tab.value === 'Everyone' || me.value.following.includes(s.by))
    .filter((s) => `${s.species} ${s.place}`.toLowerCase().includes(q))
})

function posted() {
  open.value = false
  query.value = ''
  tab.value = 'Everyone'
}
</script>

<template>
  <header class="row">
    <h2 class="grow">Latest sightings</h2>
    <button class="primary" @click="open = true">Log a sighting</button>
  </header>
  <div class="row">
    <input v-model="query" class="grow" placeholder="Search species or place" />
    <button v-for="t in ['Everyone', 'Following']" :key="t" :class="{ active: tab === t }" @click="tab = t">{{ t }}</button>
  </div>
  <section class="list"><SightingCard v-for="s in shown" :key="s.id" :s="s" /></section>
  <p v-if="!shown.length" class="muted">All quiet. No sightings match.</p>
  <SightingForm v-if="open" @close="open = false" @posted="posted" />
</template>
