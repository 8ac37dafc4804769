<script setup>
import { computed } from 'vue'
import { nice, store, today } from '../store'

const sorted = computed(() => [...store.followUps].sort((a, b) => a.due.localeCompare(b.due)))
const nameOf = (f) => store.clients.find((c) => c.id === f.clientId)?.name
</script>

<template>
  <header>
    <div>
      <h1>Follow-ups</h1>
      <p class="muted">Earliest first. Add new ones from a client's page.</p>
    </div>
  </header>
  <ul class="panel">
    <li v-for="f in sorted" :key="f.id" class="row">
      <input v-model="f.done" type="checkbox" />
      <span class="grow" :class="{ done: f.done }">{{ f.text }}</span>
      <span v-if="!f.done && f.due < today()" class="tag late">Overdue</span>
      <RouterLink :to="`/clients/${f.clientId}`">{{ nameOf(f) }}</RouterLink>
      <small>{{ nice(f.due) }}</small>
    </li>
    <li v-if="!sorted.length" class="muted">Nothing to follow up on.</li>
  </ul>
</template>
