<script setup>
import { ref } from 'vue'
import BookForm from './components/BookForm.vue'
import SummaryDrawer from './components/SummaryDrawer.vue'
import { mails, orders } from './booking'

const tabs = { Book: '✚', Orders: '☰', Mail: '✉' }
const tab = ref('Book')
const open = ref(null)
</script>

<template>
  <header><h1>☾ Nightjar Home Help</h1><p>3-hour slot $35 · Full day $65</p></header>
  <main>
    <BookForm v-show="tab === 'Book'" @placed="open = $event" />
    <section v-if="tab === 'Orders'" class="card">
      <h2>Orders</h2>
      <p v-if="!orders.length" class="empty">No orders.</p>
      <table v-else>
        <thead><tr><th>Ref</th><th>Name</th><th>Dates</th><th>Pay</th><th>Total</th><th /></tr></thead>
        <tbody>
          <tr v-for="o in orders" :key="o.ref">
            <td>{{ o.ref }}</td><td>{{ o.name }}</td><td>{{ o.lines.map(l => l.date).join('; ') }}</td><td>{{ o.pay }}</td><td>${{ o.total }}</td>
            <td><button class="icon" title="View" @click="open = o">›</button></td>
          </tr>
        </tbody>
      </table>
    </section>
    <section v-if="tab === 'Mail'" class="card">
      <h2>Sent mail</h2>
      <p v-if="!mails.length" class="empty">No mail.</p>
      <table v-else>
        <thead><tr><th>For</th><th>To</th><th>Subject</th><th>Status</th><th /></tr></thead>
        <tbody>
          <tr v-for="m in mails" :key="m.order.ref + m.role">
            <td>{{ m.role }}</td><td>{{ m.to }}</td><td>Order summary {{ m.order.ref }}</td><td>Sent</td>
            <td><button class="icon" title="View" @click="open = m.order">›</button></td>
          </tr>
        </tbody>
      </table>
    </section>
  </main>
  <nav>
    <button v-for="(glyph, name) in tabs" :key="name" :class="{ active: tab === name }" @click="tab = name"><span>{{ glyph }}</span>{{ name }}</button>
  </nav>
  <SummaryDrawer v-if="open" :order="open" @close="open = null" />
</template>
