<script setup>
import { computed, reactive, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { Pencil, Trash2 } from 'lucide-vue-next'
import ClientDrawer from '../components/ClientDrawer.vue'
import { balance, nextId, nice, paid, store, today, usd } from '../store'

const router = useRouter()
const id = Number(useRoute().params.id)
const client = computed(() => store.clients.find((c) => c.id === id))
const followUps = computed(() => store.followUps.filter((f) => f.clientId === id))
const editing = ref(false)
const payment = reactive({ amount: '', error: '' })
const reminder = reactive({ text: '', due: today(), error: '' })

function update(values) {
  Object.assign(client.value, values)
  editing.value = false
}

function remove() {
  if (!confirm(`Delete ${client.value.name} with their payments and follow-ups?`)) return
  store.followUps = store.followUps.filter((f) => f.clientId !== id)
  store.clients = store.clients.filter((c) => c.id !== id)
  router.push('/')
}

function pay() {
  if (!(payment.amount > 0)) return (payment.error = 'Enter an amount above zero.')
  if (payment.amount > balance(client.value)) return (payment.error = 'That is more than the balance.')
  client.value.payments.push({ date: today(), amount: payment.amount })
  payment.amount = payment.error = ''
}

function remind() {
  if (!reminder.text) return (reminder.error = 'Write what to follow up on.')
  if (reminder.due < today()) return (reminder.error = 'Pick today or a later date.')
  store.followUps.push({ id: nextId(store.followUps), clientId: id, text: reminder.text, due: reminder.due, done: false })
  reminder.text = reminder.error = ''
}
</script>

<template>
  <RouterLink to="/" class="muted">← All clients</RouterLink>
  <template v-if="client">
    <header>
      <div>
        <h1>{{ client.name }}</h1>
        <p class="muted">{{ [client.shoot, client.email, client.phone].filter(Boolean).join(' · ') }}</p>
      </div>
      <button class="icon" @click="editing = true"><Pencil :size="17" /></button>
      <button class="icon" @click="remove"><Trash2 :size="17" /></button>
    </header>
    <div class="cards">
      <div class="panel stat">Agreed fee <b>{{ usd(client.fee) }}</b></div>
      <div class="panel stat">Paid so far <b>{{ usd(paid(client)) }}</b></div>
      <div class="panel stat">Balance <b>{{ usd(balance(client)) }}</b></div>
    </div>
    <div class="columns">
      <section class="panel">
        <h2>Payments</h2>
        <ul><li v-for="(p, i) in client.payments" :key="i" class="row spread">{{ nice(p.date) }} <b>{{ usd(p.amount) }}</b></li></ul>
        <p v-if="!client.payments.length" class="muted">Nothing paid yet.</p>
        <form class="row" novalidate @submit.prevent="pay">
          <input v-model.number="payment.amount" type="number" placeholder="Amount" />
          <button>Record payment</button>
        </form>
        <p v-if="payment.error" class="error">{{ payment.error }}</p>
      </section>
      <section class="panel">
        <h2>Follow-ups</h2>
        <ul><li v-for="f in followUps" :key="f.id" class="row spread" :class="{ done: f.done }">{{ f.text }} <small>{{ nice(f.due) }}</small></li></ul>
        <form class="row" @submit.prevent="remind">
          <input v-model.trim="reminder.text" placeholder="Remind me to…" />
          <input v-model="reminder.due" type="date" />
          <button>Add</button>
        </form>
        <p v-if="reminder.error" class="error">{{ reminder.error }}</p>
      </section>
    </div>
    <ClientDrawer v-if="editing" :client="client" @save="update" @close="editing = false" />
  </template>
  <p v-else>This client is no longer in your book.</p>
</template>
