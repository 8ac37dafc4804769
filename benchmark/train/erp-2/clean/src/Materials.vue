<script setup>
import { computed, ref } from 'vue';
import { db, money, refuse, say } from './store.js';

const blank = () => ({ name: '', supplier: '', stock: '', cost: '' });
const form = ref(blank());
const query = ref('');
const rows = computed(() => db.materials.filter((m) => `${m.name} ${m.supplier}`.toLowerCase().includes(query.value.toLowerCase())));
const value = computed(() => rows.value.reduce((n, m) => n + m.stock * m.cost, 0));

function save() {
  const f = form.value;
  if (!f.name || !f.supplier || f.stock === '' || f.cost === '') return refuse('All four fields are needed.');
  if (f.stock < 0 || f.cost < 0) return refuse('Stock and cost cannot be negative.');
  if (f.id) Object.assign(db.materials.find((m) => m.id === f.id), f);
  else db.materials.push({ ...f, id: Date.now() });
  say('Material saved.');
  form.value = blank();
}
</script>

<template>
  <form class="sheet inline" @submit.prevent="save">
    <label>Material name<input v-model.trim="form.name" /></label>
    <label>Supplier<input v-model.trim="form.supplier" /></label>
    <label>Units in stock<input v-model="form.stock" type="number" /></label>
    <label>Unit cost<input v-model="form.cost" type="number" step="0.01" /></label>
    <button>{{ form.id ? 'Update' : 'Add material' }}</button>
    <button v-if="form.id" type="button" @click="form = blank()">Cancel</button>
  </form>
  <div class="sheet">
    <input v-model.trim="query" type="search" placeholder="Find a material or supplier" size="36" />
    <table>
      <thead><tr><th>Material</th><th>Supplier</th><th>In stock</th><th>Unit cost</th><th>Value</th><th>Level</th><th></th></tr></thead>
      <tbody>
        <tr v-for="m in rows" :key="m.id">
          <td>{{ m.name }}</td><td>{{ m.supplier }}</td><td>{{ m.stock }}</td><td>{{ money(m.cost) }}</td><td>{{ money(m.stock * m.cost) }}</td>
          <td><span class="tag" :class="{ low: m.stock < 20 }">{{ m.stock < 20 ? 'Low' : 'OK' }}</span></td>
          <td><button @click="form = { ...m }">Edit</button></td>
        </tr>
      </tbody>
      <tfoot><tr><td colspan="4">Total stock value</td><td colspan="3">{{ money(value) }}</td></tr></tfoot>
    </table>
  </div>
</template>
