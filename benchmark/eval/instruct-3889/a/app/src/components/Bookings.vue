<script setup>
import { ref } from 'vue'
import { db, shopName } from '../db'
import Popup from './Popup.vue'

const form = ref(null), error = ref('')
function begin() {
  error.value = ''
  form.value = { shopId: db.shopId, guest: '', date: '', time: '', party: 2 }
}
function book() {
  const f = form.value
  if (!f.guest || !f.date || !f.time) error.value = 'Please give a name, a day and a time.'
  else if (new Date(`${f.date}T${f.time}`) < new Date()) error.value = 'That time has already passed.'
  else if (!Number.isInteger(f.party) || f.party < 1) error.value = 'At least one person must come.'
  else { db.bookings.push(f); form.value = null }
}
</script>

<template>
  <h1>Reservations <button @click="begin">Book a visit</button></h1>
  <p v-if="!db.bookings.length">Nothing booked yet.</p>
  <div class="grid">
    <div v-for="(b, i) in db.bookings" :key="i" class="card booking">
      <h3>{{ shopName(b.shopId) }}</h3>
      <p>{{ b.guest }}, party of {{ b.party }}, {{ b.date }} at {{ b.time }}</p>
      <button class="quiet" @click="db.bookings.splice(i, 1)">Call off</button>
    </div>
  </div>
  <Popup v-if="form" title="New reservation" action="Reserve" :error="error" @ok="book" @close="form = null">
    <label>Shop <select v-model="form.shopId"><option v-for="s in db.shops" :key="s.id" :value="s.id">{{ s.name }}</option></select></label>
    <label>Your name <input v-model.trim="form.guest" /></label>
    <label>Day <input v-model="form.date" type="date" /></label>
    <label>Time <input v-model="form.time" type="time" /></label>
    <label>People <input v-model="form.party" type="number" min="1" /></label>
  </Popup>
</template>
