<script setup>
import { ref, computed } from 'vue'
import { db, shop, shopName, usd } from '../db'
import Popup from './Popup.vue'
import ShopPicker from './ShopPicker.vue'

defineProps({ history: Boolean })
const emit = defineEmits(['placed'])
const paying = ref(null), method = ref('Card')
const lines = computed(() => shop.value.dishes.filter(d => db.baskets[d.id] > 0).map(d => ({ ...d, qty: db.baskets[d.id] })))
const total = computed(() => lines.value.reduce((sum, l) => sum + l.price * l.qty, 0))
const change = (dish, by) => { db.baskets[dish.id] = (db.baskets[dish.id] || 0) + by }

function place() {
  db.orders.push({ no: 1001 + db.orders.length, shopId: db.shopId, lines: lines.value, total: total.value, status: 'Awaiting payment', settled: false })
  shop.value.dishes.forEach(d => delete db.baskets[d.id])
  paying.value = db.orders.at(-1)
  emit('placed')
}
function pay() {
  Object.assign(paying.value, { status: 'Paid', method: method.value })
  paying.value = null
}
</script>

<template>
  <template v-if="history">
    <h1>My purchases</h1>
    <div class="grid">
      <div v-for="o in [...db.orders].reverse()" :key="o.no" class="card order">
        <h3>#{{ o.no }} · {{ shopName(o.shopId) }}</h3>
        <p>{{ o.lines.map(l => `${l.qty} × ${l.name}`).join(', ') }}</p>
        <p>{{ usd(o.total) }} · <b>{{ o.status }}</b> <span v-if="o.method">({{ o.method }})</span></p>
        <button v-if="o.status !== 'Paid'" @click="paying = o">Pay</button>
      </div>
    </div>
  </template>
  <template v-else>
    <h1>Order food</h1>
    <ShopPicker />
    <h2>Dishes at {{ shop.name }}</h2>
    <p v-if="!shop.dishes.length">This shop has no dishes yet.</p>
    <div class="grid">
      <div v-for="d in shop.dishes" :key="d.id" class="card dish">
        <h3>{{ d.name }}</h3><p>{{ usd(d.price) }}</p><button @click="change(d, 1)">Add to basket</button>
      </div>
    </div>
    <div class="card basket">
      <h2>Your basket at {{ shop.name }}</h2>
      <p v-for="l in lines" :key="l.id">
        {{ l.qty }} × {{ l.name }} = {{ usd(l.price * l.qty) }}
        <button class="quiet" @click="change(l, -1)">−</button> <button class="quiet" @click="change(l, 1)">+</button>
      </p>
      <h3>Total {{ usd(total) }}</h3>
      <button :disabled="!lines.length" @click="place">Check out</button>
    </div>
  </template>
  <Popup v-if="paying" :title="`Order #${paying.no}: ${usd(paying.total)} due`" action="Confirm payment" @ok="pay" @close="paying = null">
    <label>Pay with <select v-model="method"><option>Card</option><option>Mobile wallet</option><option>Cash</option></select></label>
  </Popup>
</template>
