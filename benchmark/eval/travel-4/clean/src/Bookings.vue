<script setup>
import { computed, ref } from 'vue'
import { Ellipsis } from 'lucide-vue-next'
import BookingForm from './BookingForm.vue'
import { cancelBooking, day, departureOf, money, party, state, totalOf } from './store'

const query = ref('')
const menu = ref(null)
const editing = ref(null)
const cancelling = ref(null)

const rows = computed(() => {
  const text = query.value.trim().toLowerCase()
  return state.bookings.filter((b) => `${b.name} ${b.ref} ${departureOf(b).tour}`.toLowerCase().includes(text))
})
const guests = computed(() => state.bookings.reduce((sum, b) => sum + party(b), 0))
const takings = computed(() => state.bookings.reduce((sum, b) => sum + totalOf(b), 0))

function confirmCancel() {
  cancelBooking(cancelling.value)
  cancelling.value = null
}
</script>

<template>
  <h1>Bookings</h1>
  <div class="stats">
    <div><span>Bookings</span><strong>{{ state.bookings.length }}</strong></div>
    <div><span>Passengers</span><strong>{{ guests }}</strong></div>
    <div><span>Total takings</span><strong>{{ money(takings) }}</strong></div>
  </div>
  <input v-model="query" class="search" placeholder="Search by guest, tour or reference" />
  <table>
    <thead>
      <tr><th>Reference</th><th>Guest</th><th>Tour</th><th>Adults</th><th>Children</th><th>Total</th><th></th></tr>
    </thead>
    <tbody>
      <tr v-for="b in rows" :key="b.ref">
        <td>{{ b.ref }}</td>
        <td><strong>{{ b.name }}</strong><br /><small class="muted">{{ b.email }}</small></td>
        <td>{{ departureOf(b).tour }}<br /><small class="muted">{{ day(departureOf(b).date) }}</small></td>
        <td>{{ b.adults }}</td>
        <td>{{ b.children }}</td>
        <td>{{ money(totalOf(b)) }}</td>
        <td class="more">
          <button class="icon" @click="menu = b.ref"><Ellipsis :size="18" /></button>
          <div v-if="menu === b.ref" @click="menu = null">
            <div class="veil"></div>
            <div class="menu">
              <button @click="editing = b">Edit</button>
              <button class="red" @click="cancelling = b">Cancel booking</button>
            </div>
          </div>
        </td>
      </tr>
    </tbody>
  </table>
  <p v-if="!rows.length" class="muted">No bookings found.</p>

  <BookingForm v-if="editing" :booking="editing" @close="editing = null" />
  <div v-if="cancelling" class="backdrop">
    <div class="modal">
      <h2>Cancel this booking?</h2>
      <p>The seats held for {{ cancelling.name }} will go back on sale.</p>
      <div class="actions">
        <button class="plain" @click="cancelling = null">Keep it</button>
        <button class="primary danger" @click="confirmCancel">Yes, cancel it</button>
      </div>
    </div>
  </div>
</template>
