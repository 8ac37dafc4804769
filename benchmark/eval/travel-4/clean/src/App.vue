<script setup>
import { ref } from 'vue'
import { Anchor, CalendarDays, Ticket, X } from 'lucide-vue-next'
import Departures from './Departures.vue'
import Bookings from './Bookings.vue'
import { ui } from './store'

const view = ref('departures')

function go(name) {
  view.value = name
  ui.notice = ''
}
</script>

<template>
  <div class="shell">
    <aside>
      <div class="brand"><Anchor :size="22" /> Saltmarsh Tours</div>
      <nav>
        <button :class="{ on: view === 'departures' }" @click="go('departures')"><CalendarDays :size="17" /> Departures</button>
        <button :class="{ on: view === 'bookings' }" @click="go('bookings')"><Ticket :size="17" /> Bookings</button>
      </nav>
      <small>Harbour office<br />Spring season 2026</small>
    </aside>
    <main>
      <div v-if="ui.notice" class="notice">
        {{ ui.notice }}
        <button class="icon" @click="ui.notice = ''"><X :size="16" /></button>
      </div>
      <Departures v-if="view === 'departures'" />
      <Bookings v-else />
    </main>
  </div>
</template>
