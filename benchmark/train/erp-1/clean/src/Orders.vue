<script setup>
import { ref } from 'vue'
import Modal from './Modal.vue'
import { money, useWorkshop } from './store'

const shop = useWorkshop()
const today = new Date().toISOString().slice(0, 10)
const draft = ref(null)
const error = ref('')
const notice = ref(null)
const colors = { Planned: 'primary', Completed: 'success', Cancelled: 'secondary' }

function start() {
  error.value = ''
  draft.value = { product: shop.products[0].id, quantity: '', due: today }
}

function plan() {
  const { quantity, due } = draft.value
  if (!Number.isInteger(quantity) || quantity < 1) return (error.value = 'Enter a whole quantity of at least 1.')
  if (due < today) return (error.value = 'Choose today or a later date.')
  shop.plan(draft.value)
  draft.value = null
  notice.value = { kind: 'success', text: 'Work order planned.' }
}

function complete(order) {
  const short = shop.complete(order)
  notice.value = short.length
    ? { kind: 'danger', text: `Cannot complete ${order.number}: not enough ${short.join(', ')}.` }
    : { kind: 'success', text: `${order.number} completed and stock updated.` }
}

function cancel(order) {
  if (!window.confirm(`Cancel ${order.number}?`)) return
  order.status = 'Cancelled'
  notice.value = { kind: 'secondary', text: 'Work order cancelled.' }
}
</script>

<template>
  <div class="d-flex mb-3">
    <h3 class="me-auto mb-0">Work orders</h3>
    <button class="btn btn-primary" @click="start"><i class="bi bi-plus-lg" /> New work order</button>
  </div>
  <div v-if="notice" :class="`alert alert-${notice.kind}`">{{ notice.text }}</div>
  <table class="table align-middle">
    <thead><tr><th>Order</th><th>Product</th><th>Quantity</th><th>Due</th><th>Material cost</th><th>Status</th><th /></tr></thead>
    <tbody>
      <tr v-for="o in shop.orders" :key="o.number">
        <td>{{ o.number }}</td>
        <td>{{ shop.product(o.product).name }}</td>
        <td>{{ o.quantity }}</td>
        <td>{{ o.due }}</td>
        <td>{{ money(shop.cost(o.product, o.quantity)) }}</td>
        <td><span :class="`badge text-bg-${colors[o.status]}`">{{ o.status }}</span></td>
        <td class="text-end">
          <template v-if="o.status === 'Planned'">
            <button class="btn btn-sm btn-success me-2" @click="complete(o)">Complete</button>
            <button class="btn btn-sm btn-outline-danger" @click="cancel(o)"><i class="bi bi-x-lg" /></button>
          </template>
        </td>
      </tr>
    </tbody>
  </table>
  <Modal v-if="draft" title="Plan production" action="Create order" :error="error" @save="plan" @close="draft = null">
    <label class="form-label">Product</label>
    <select v-model="draft.product" class="form-select mb-3">
      <option v-for="p in shop.products" :key="p.id" :value="p.id">{{ p.name }}</option>
    </select>
    <label class="form-label">Quantity</label>
    <input v-model="draft.quantity" type="number" class="form-control mb-3" />
    <label class="form-label">Due date</label>
    <input v-model="draft.due" type="date" class="form-control" />
  </Modal>
</template>
