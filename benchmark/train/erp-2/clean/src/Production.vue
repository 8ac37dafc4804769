<script setup>
import { ref } from 'vue';
import { db, material, refuse, say } from './store.js';

const product = ref(null);
const qty = ref('');

function pour() {
  if (!Number.isInteger(qty.value) || qty.value < 1) return refuse('Enter how many candles to make.');
  const needs = Object.entries(product.value.recipe).map(([id, each]) => ({ item: material(id), units: each * qty.value }));
  const short = needs.find((n) => n.item.stock < n.units);
  if (short) return refuse(`Not enough stock: this batch needs ${short.units} of ${short.item.name}.`);
  needs.forEach((n) => (n.item.stock -= n.units));
  product.value.stock += qty.value;
  db.batches.unshift({ number: `B-${71 + db.batches.length}`, product: product.value.name, qty: qty.value, date: new Date().toISOString().slice(0, 10) });
  say('Batch recorded.');
  product.value = null;
  qty.value = '';
}
</script>

<template>
  <div class="products">
    <div v-for="p in db.products" :key="p.id" class="sheet">
      <h3>{{ p.name }}</h3>
      <p>Finished stock: <b>{{ p.stock }}</b></p>
      <small>Each candle uses</small>
      <ul><li v-for="(each, id) in p.recipe" :key="id">{{ each }} × {{ material(id).name }}</li></ul>
      <button @click="product = p">Make a batch</button>
    </div>
  </div>
  <form v-if="product" class="sheet inline" @submit.prevent="pour">
    <label>Quantity of {{ product.name }}<input v-model="qty" type="number" /></label>
    <button>Record batch</button>
    <button type="button" @click="product = null">Cancel</button>
  </form>
  <div class="sheet">
    <h3>Batch history</h3>
    <table>
      <thead><tr><th>Batch</th><th>Candle</th><th>Quantity</th><th>Date</th></tr></thead>
      <tbody><tr v-for="b in db.batches" :key="b.number"><td>{{ b.number }}</td><td>{{ b.product }}</td><td>{{ b.qty }}</td><td>{{ b.date }}</td></tr></tbody>
    </table>
  </div>
</template>
