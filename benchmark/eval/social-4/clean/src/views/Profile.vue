<script setup>
import { computed } from 'vue'
import SightingCard from '../components/SightingCard.vue'
import { db, me } from '../store'

const mine = computed(() => db.sightings.filter((s) => s.by === me.value.id))
const stats = computed(() => ({
  Sightings: mine.value.length,
  Species: new Set(mine.value.map((s) => s.species.toLowerCase())).size,
  'Birds counted': mine.value.reduce((sum, s) => sum + s.count, 0),
  Following: me.value.following.length,
}))
</script>

<template>
  <h2>{{ me.name }}</h2>
  <div class="row">
    <div v-for="(value, label) in stats" :key="label" class="card stat grow">
      <strong>{{ value }}</strong>
      <span class="muted">{{ label }}</span>
    </div>
  </div>
  <section class="list"><SightingCard v-for="s in mine" :key="s.id" :s="s" /></section>
  <p v-if="!mine.length" class="muted">You have not logged anything yet.</p>
</template>
