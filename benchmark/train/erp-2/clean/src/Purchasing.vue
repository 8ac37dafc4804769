<script setup>
import { ref } from 'vue';
import { db, material, money, refuse, say } from './store.js';

const creating = ref(false);
const chosen = ref('');
const qty = ref('');

function create() {
  if (!chosen.value) return refuse('Choose a material.');
  if (!Number.isInteger(qty.value) || qty.value < 1) return refuse('The quantity must be at least 1.');
  const number = `PO-${201 + db.orders.length}`;
  db.orders.unshift({ number, material: chosen.value, qty: qty.value, cost: material(chosen.value).cost, status: 'Ordered' });
  say(`${number} raised.`);
  creating.value = false;
  chosen.value = qty.value = '';
}

function receive(order) {
  order.status = 'Received';
  material(order.material).stock += order.qty;
  say(`${order.number} booked into stock.`);
}
</script>

<template>
  <p><button @click="creating = !creating">{{ creating ? 'Close' : 'New purchase order' }}</button></p>
  <form v-if="creating" class="sheet inline" @submit.prevent="create">
    <label>Material
      <select v-model="chosen">
        <option value="" disabled>Choose…</option>
        <option v-for="m in db.materials" :key="m.id" :value="m.id">{{ m.name }}</option>
      </select>
    </label>
    <label>Quantity<input v-model="qty" type="number" /></label>
    <button>Raise order</button>
  </form>
  <div class="sheet">
    <table>
      <thead><tr><th>Order</th><th>Material</th><th>Supplier</th><th>Quantity</th><th>Unit cost</th><th>Total</th><th>Status</th><th></th></tr></thead>
      <tbody>
        <tr v-for="o in db.orders" :key="o.number">
          <td>{{ o.number }}</td><td>{{ material(o.material).name }}</td><td>{{ material(o.material).supplier }}</td>
          <td>{{ o.qty }}</td><td>{{ money(o.cost) }}</td><td>{{ money(o.qty * o.cost) }}</td>
          <td><span class="tag" :class="o.status">{{ o.status }}</span></td>
          <td><button v-if="o.status === 'Ordered'" @click="receive(o)">Receive</button></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
