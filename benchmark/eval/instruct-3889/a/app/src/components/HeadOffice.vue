<script setup>
import { ref } from 'vue'
import { db, usd, paidAt, takings } from '../db'
import Popup from './Popup.vue'

const form = ref(null), error = ref('')
function enrol() {
  const { name, contact, phone, address } = form.value
  if (!name || !contact || !phone || !address) return (error.value = 'Please fill in every field.')
  if (db.vendors.some(v => v.name === name)) return (error.value = 'That vendor is already listed.')
  db.vendors.push({ name, contact, phone })
  db.shops.push({ id: db.shops.length + 1, vendor: name, name, address, team: [], dishes: [] })
  form.value = null
}
</script>

<template>
  <h1>Head office</h1>
  <h2>Vendors <button @click="form = {}; error = ''">New vendor</button></h2>
  <div class="grid">
    <div v-for="v in db.vendors" :key="v.name" class="card vendor">
      <h3>{{ v.name }}</h3>
      <p>{{ v.contact }} · {{ v.phone }}</p>
      <p v-for="s in db.shops.filter(s => s.vendor === v.name)" :key="s.id">{{ s.name }}, {{ s.address }}</p>
    </div>
  </div>
  <h2>Sales report</h2>
  <div class="grid">
    <div v-for="s in [{ id: 0, name: 'All shops' }, ...db.shops]" :key="s.id" class="card report">
      <h3>{{ s.name }}</h3><p>Paid orders: {{ paidAt(s.id).length }}</p><p>Sales: {{ usd(takings(paidAt(s.id))) }}</p>
    </div>
  </div>
  <Popup v-if="form" title="Vendor" :error="error" @ok="enrol" @close="form = null">
    <label>Business name <input v-model.trim="form.name" /></label>
    <label>Contact person <input v-model.trim="form.contact" /></label>
    <label>Phone <input v-model.trim="form.phone" type="tel" /></label>
    <label>Shop address <input v-model.trim="form.address" /></label>
  </Popup>
</template>
