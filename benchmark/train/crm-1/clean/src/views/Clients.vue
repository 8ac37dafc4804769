<script setup>
import { computed, ref } from 'vue'
import ClientDrawer from '../components/ClientDrawer.vue'
import { balance, initials, nextId, store, usd } from '../store'

const query = ref('')
const adding = ref(false)
const shown = computed(() => {
  const q = query.value.trim().toLowerCase()
  return store.clients.filter((c) => c.name.toLowerCase().includes(q) || c.email.toLowerCase().includes(q))
})
const owed = computed(() => store.clients.reduce((sum, c) => sum + balance(c), 0))

function add(client) {
  store.clients.unshift({ ...client, id: nextId(store.clients) })
  query.value = ''
  adding.value = false
}
</script>

<template>
  <header>
    <div>
      <h1>Clients</h1>
      <p class="muted">{{ store.clients.length }} clients · {{ usd(owed) }} outstanding</p>
    </div>
    <input v-model="query" placeholder="Search name or email…" />
    <button class="primary" @click="adding = true">+ New client</button>
  </header>
  <div class="cards">
    <div v-for="c in shown" :key="c.id" class="panel card" @click="$router.push(`/clients/${c.id}`)">
      <div class="avatar">{{ initials(c.name) }}</div>
      <h3>{{ c.name }}</h3>
      <p class="muted">{{ c.email }}</p>
      <div class="row spread">
        <span class="tag">{{ c.shoot }}</span>
        <b>{{ balance(c) > 0 ? `Owes ${usd(balance(c))}` : 'Paid in full' }}</b>
      </div>
    </div>
  </div>
  <p v-if="!shown.length" class="muted">No clients found.</p>
  <ClientDrawer v-if="adding" @save="add" @close="adding = false" />
</template>
