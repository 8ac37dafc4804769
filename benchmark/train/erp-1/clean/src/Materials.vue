<script setup>
import { computed, ref, watch } from 'vue'
import Modal from './Modal.vue'
import { money, useWorkshop } from './store'

const shop = useWorkshop()
const lowOnly = ref(false)
const draft = ref(null)
const delivery = ref(null)
const error = ref('')
const rows = computed(() => (lowOnly.value ? shop.low : shop.materials))
const isCount = (n) => Number.isInteger(n) && n >= 0
watch([draft, delivery], () => (error.value = ''))

function add() {
  const { name, cost, stock, reorder } = draft.value
  if (!name) error.value = 'A name is required.'
  else if (shop.materials.some((m) => m.name.toLowerCase() === name.toLowerCase())) error.value = 'That material already exists.'
  else if (!(cost > 0)) error.value = 'The unit cost must be above zero.'
  else if (!isCount(stock) || !isCount(reorder)) error.value = 'Quantities must be whole numbers, zero or more.'
  else {
    shop.addMaterial(draft.value)
    draft.value = null
  }
}

function receive() {
  const { material, quantity } = delivery.value
  if (!Number.isInteger(quantity) || quantity < 1) return (error.value = 'Enter a whole quantity of at least 1.')
  shop.receive(material.id, quantity)
  delivery.value = null
}
</script>

<template>
  <div class="d-flex align-items-center gap-4 mb-3">
    <h3 class="me-auto mb-0">Raw materials</h3>
    <label class="form-check form-switch mb-0"><input v-model="lowOnly" class="form-check-input" type="checkbox" /> Low stock only</label>
    <button class="btn btn-primary" @click="draft = { name: '', unit: 'piece', cost: '', stock: 0, reorder: 0 }"><i class="bi bi-plus-lg" /> Add material</button>
  </div>
  <table class="table table-hover align-middle">
    <thead><tr><th>Material</th><th>Unit</th><th>In stock</th><th>Reorder level</th><th>Unit cost</th><th>Value</th><th /></tr></thead>
    <tbody>
      <tr v-for="m in rows" :key="m.id">
        <td>{{ m.name }} <span v-if="m.stock < m.reorder" class="badge text-bg-warning">Low</span></td>
        <td>{{ m.unit }}</td>
        <td class="fw-bold">{{ m.stock }}</td>
        <td>{{ m.reorder }}</td>
        <td>{{ money(m.cost) }}</td>
        <td>{{ money(m.cost * m.stock) }}</td>
        <td class="text-end">
          <button class="btn btn-sm btn-outline-secondary" title="Receive delivery" @click="delivery = { material: m, quantity: '' }"><i class="bi bi-truck" /></button>
        </td>
      </tr>
      <tr v-if="!rows.length"><td colspan="7" class="text-center text-muted">Nothing is running low.</td></tr>
    </tbody>
  </table>
  <Modal v-if="draft" title="New material" action="Save" :error="error" @save="add" @close="draft = null">
    <div class="row g-3">
      <div class="col-12"><label class="form-label">Name</label><input v-model.trim="draft.name" class="form-control" /></div>
      <div class="col-6">
        <label class="form-label">Unit</label>
        <select v-model="draft.unit" class="form-select"><option>piece</option><option>block</option><option>vial</option></select>
      </div>
      <div class="col-6"><label class="form-label">Unit cost ($)</label><input v-model="draft.cost" type="number" step="0.01" class="form-control" /></div>
      <div class="col-6"><label class="form-label">Opening stock</label><input v-model="draft.stock" type="number" class="form-control" /></div>
      <div class="col-6"><label class="form-label">Reorder level</label><input v-model="draft.reorder" type="number" class="form-control" /></div>
    </div>
  </Modal>
  <Modal v-if="delivery" :title="`Delivery of ${delivery.material.name}`" action="Receive" :error="error" @save="receive" @close="delivery = null">
    <label class="form-label">Quantity received</label>
    <input v-model="delivery.quantity" type="number" class="form-control" />
  </Modal>
</template>
