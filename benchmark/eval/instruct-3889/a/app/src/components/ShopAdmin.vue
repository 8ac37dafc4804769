<script setup>
import { ref, computed } from 'vue'
import { db, shop, usd, paidAt, takings } from '../db'
import Popup from './Popup.vue'
import ShopPicker from './ShopPicker.vue'

const mode = ref(''), form = ref({}), error = ref('')
const paid = computed(() => paidAt(db.shopId))
const due = computed(() => paid.value.filter(o => !o.settled))
function open(kind, values) { mode.value = kind; form.value = { ...values }; error.value = '' }

function save() {
  const f = form.value
  if (!f.name) return (error.value = 'A name is needed.')
  if (mode.value === 'Shop details') {
    if (!f.address) return (error.value = 'An address is needed.')
    Object.assign(shop.value, f)
  } else if (mode.value === 'Dish') {
    if (!(f.price >= 0.01)) return (error.value = 'The price must be above zero.')
    f.price = Math.round(f.price * 100) / 100
    if (f.id) Object.assign(shop.value.dishes.find(d => d.id === f.id), f)
    else shop.value.dishes.push({ ...f, id: db.shops.flatMap(s => s.dishes).length + 1 })
  } else shop.value.team.push(f)
  mode.value = ''
}
</script>

<template>
  <h1>Run a shop</h1>
  <ShopPicker />
  <h2>{{ shop.name }} <button @click="open('Shop details', { name: shop.name, address: shop.address })">Change details</button></h2>
  <div class="grid">
    <div class="card dishes">
      <h3>Dishes</h3>
      <p v-for="d in shop.dishes" :key="d.id">{{ d.name }} {{ usd(d.price) }} <button class="quiet" @click="open('Dish', d)">Change</button></p>
      <button @click="open('Dish', {})">New dish</button>
    </div>
    <div class="card team">
      <h3>Team</h3>
      <p v-for="(m, i) in shop.team" :key="i">{{ m.name }}, {{ m.job }} <button class="quiet" @click="shop.team.splice(i, 1)">Remove</button></p>
      <button @click="open('Employee', { job: 'Server' })">New employee</button>
    </div>
    <div class="card payouts">
      <h3>Payouts</h3>
      <p v-for="o in paid" :key="o.no">#{{ o.no }} {{ usd(o.total) }} {{ o.settled ? 'settled' : 'to settle' }}</p>
      <p><b>Takings {{ usd(takings(paid)) }} · Outstanding {{ usd(takings(due)) }}</b></p>
      <button :disabled="!due.length" @click="due.forEach(o => (o.settled = true))">Settle up</button>
    </div>
  </div>
  <Popup v-if="mode" :title="mode" :error="error" @ok="save" @close="mode = ''">
    <label>Name <input v-model.trim="form.name" /></label>
    <label v-if="mode === 'Shop details'">Address <input v-model.trim="form.address" /></label>
    <label v-else-if="mode === 'Dish'">Price <input v-model="form.price" type="number" step="0.01" /></label>
    <label v-else>Job <select v-model="form.job"><option>Server</option><option>Cook</option><option>Cashier</option><option>Manager</option></select></label>
  </Popup>
</template>
