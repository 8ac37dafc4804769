<script setup>
import { ref } from 'vue'
import { db } from './db'
import Ordering from './components/Ordering.vue'
import Bookings from './components/Bookings.vue'
import ShopAdmin from './components/ShopAdmin.vue'
import HeadOffice from './components/HeadOffice.vue'

const areas = [
  { key: 'food', icon: '🍜', title: 'Order food', text: 'Find a shop, fill your basket and pay.' },
  { key: 'orders', icon: '🧾', title: 'My purchases', text: 'See the status of each order.' },
  { key: 'book', icon: '📅', title: 'Reservations', text: 'Book a visit to a shop.' },
  { key: 'admin', icon: '🏪', title: 'Run a shop', text: 'Details, dishes, team and payouts.' },
  { key: 'office', icon: '📊', title: 'Head office', text: 'Vendors and sales reports.' }
]
const view = ref('')
const name = ref('harriet'), pass = ref('supper26'), refused = ref(false)

function signIn() {
  refused.value = name.value.trim() !== 'harriet' || pass.value !== 'supper26'
  if (!refused.value) db.user = 'Harriet Cole'
}
</script>

<template>
  <header>
    <b @click="view = ''">Tablefolk</b>
    <template v-if="db.user">
      <button v-if="view" @click="view = ''">← Home</button>
      <span>{{ db.user }}</span>
      <button @click="db.user = view = ''">Sign out</button>
    </template>
  </header>
  <main>
    <form v-if="!db.user" class="card narrow" @submit.prevent="signIn">
      <h2>Welcome back</h2>
      <label>Username <input v-model="name" /></label>
      <label>Password <input v-model="pass" type="password" /></label>
      <p v-if="refused" class="error">Wrong username or password.</p>
      <button>Sign in</button>
      <p>Demo: harriet / supper26</p>
    </form>
    <template v-else-if="!view">
      <h1>Every shop, one counter</h1>
      <div class="grid">
        <button v-for="a in areas" :key="a.key" class="tile" @click="view = a.key"><h2>{{ a.icon }} {{ a.title }}</h2>{{ a.text }}</button>
      </div>
    </template>
    <Bookings v-else-if="view === 'book'" />
    <ShopAdmin v-else-if="view === 'admin'" />
    <HeadOffice v-else-if="view === 'office'" />
    <Ordering v-else :history="view === 'orders'" @placed="view = 'orders'" />
  </main>
</template>
