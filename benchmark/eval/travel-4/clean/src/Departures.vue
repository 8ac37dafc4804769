<script setup>
import { ref } from 'vue'
import BookingForm from './BookingForm.vue'
import { bookingsOn, day, departures, money, party, seatsLeft } from './store'

const booking = ref(null)
const opened = ref(null)

function startBooking(departure) {
  booking.value = { departure: departure.id, name: '', email: '', adults: 1, children: 0 }
}
</script>

<template>
  <h1>Upcoming departures</h1>
  <p class="muted">Prices are per adult. Children go at half price.</p>
  <div class="grid">
    <article v-for="d in departures" :key="d.id">
      <div class="cover" :class="d.activity.toLowerCase()" @click="opened = d">{{ d.icon }}</div>
      <div class="body">
        <h3 @click="opened = d">{{ d.tour }}</h3>
        <p class="muted">{{ d.activity }} · {{ day(d.date) }}, {{ d.time }}</p>
        <div class="spread">
          <strong>{{ money(d.price) }}</strong>
          <span class="seats" :class="{ low: seatsLeft(d) < 3 }">{{ seatsLeft(d) }} seats left</span>
        </div>
        <div class="spread">
          <button class="plain" @click="opened = d">Passengers</button>
          <button class="primary" :disabled="seatsLeft(d) < 1" @click="startBooking(d)">Book seats</button>
        </div>
      </div>
    </article>
  </div>

  <div v-if="opened" class="backdrop" @click.self="opened = null">
    <section class="drawer">
      <h2>{{ opened.tour }}</h2>
      <p class="muted">{{ day(opened.date) }}, {{ opened.time }} · Guide: {{ opened.guide }} · {{ money(opened.price) }}</p>
      <h4>Passenger list</h4>
      <ul>
        <li v-for="b in bookingsOn(opened)" :key="b.ref" class="spread">
          <span>{{ b.name }} <small class="muted">{{ b.ref }}</small></span>
          <span>Party of {{ party(b) }}</span>
        </li>
      </ul>
      <p v-if="!bookingsOn(opened).length" class="muted">Nobody has booked yet.</p>
      <button class="plain" @click="opened = null">Close</button>
    </section>
  </div>
  <BookingForm v-if="booking" :booking="booking" @close="booking = null" />
</template>
