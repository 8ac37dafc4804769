<script setup>
import { computed, ref } from 'vue'
import Account from './Account.vue'

const phones = [
  { brand: 'Apple', model: 'iPhone 15', base: 420 },
  { brand: 'Apple', model: 'iPhone 14', base: 310 },
  { brand: 'Apple', model: 'iPhone 13', base: 230 },
  { brand: 'Samsung', model: 'Galaxy S23', base: 280 },
  { brand: 'Google', model: 'Pixel 8', base: 240 },
  { brand: 'Huawei', model: 'Mate 60', base: 350 },
  { brand: 'Xiaomi', model: 'Redmi Note 12', base: 60 }
]
const grades = { Good: 1, Worn: 0.8, Cracked: 0.5 }

const text = ref('')
const grade = ref('Good')
const phone = ref(null)
const via = ref('')
const note = ref('Enter a model or scan its QR code.')
const options = ref([])
const scanning = ref(false)
const sample = ref(phones[3].model)

const squash = s => s.toLowerCase().replace(/\s+/g, '')
const price = computed(() => Math.round(phone.value.base * grades[grade.value]))

function quote (p, source) {
  phone.value = p
  via.value = source
  scanning.value = false
}

function check () {
  const q = squash(text.value)
  phone.value = null
  options.value = []
  if (!q) {
    note.value = 'Model required.'
    return alert('Enter a model.')
  }
  const exact = phones.find(p => squash(p.model) === q || squash(p.brand + p.model) === q)
  const near = exact ? [exact] : phones.filter(p => squash(p.brand + p.model).includes(q))
  if (near.length === 1) return quote(near[0], 'Typed')
  options.value = near
  note.value = near.length ? 'Which one?' : `Nothing found for “${text.value.trim()}”.`
}
</script>

<template>
  <header><h1>Reloop</h1><span>Phone recycling prices</span></header>
  <div class="cols">
    <section class="sheet models">
      <form class="bar" @submit.prevent="check">
        <input v-model="text" placeholder="Model, e.g. iPhone 14">
        <button>Check</button>
        <button type="button" @click="scanning = !scanning">Scan</button>
      </form>
      <div v-if="scanning" class="finder">
        <svg width="110" height="110" viewBox="0 0 15 15" fill="#fff" fill-rule="evenodd">
          <path d="M0 0h5v5H0zM1 1v3h3V1zM2 2h1v1H2zM10 0h5v5h-5zM11 1v3h3V1zM12 2h1v1h-1zM0 10h5v5H0zM1 11v3h3v-3zM2 12h1v1H2zM6 1h2v2H6zM7 4h2v3H7zM1 6h3v2H1zM5 8h3v1H5zM10 7h4v1h-4zM7 10h2v4H7zM10 9h2v2h-2zM13 10h2v2h-2zM11 13h3v2h-3z" />
        </svg>
        <label>Demo QR <select v-model="sample"><option v-for="p in phones" :key="p.model">{{ p.model }}</option></select></label>
        <button @click="quote(phones.find(p => p.model === sample), 'Scanned')">Read QR</button>
      </div>
      <table>
        <thead><tr><th>Model</th><th>Brand</th><th></th></tr></thead>
        <tbody>
          <tr v-for="p in phones" :key="p.model" :class="{ on: phone?.model === p.model }">
            <td>{{ p.model }}</td>
            <td class="muted">{{ p.brand }}</td>
            <td>
              <button class="icon" title="Price" @click="quote(p, 'Picked')">
                <svg width="16" height="16" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2"><path d="M3 3h9l9 9-9 9-9-9z" /><circle cx="8" cy="8" r="1" /></svg>
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </section>

    <div>
      <section class="sheet quote">
        <template v-if="phone">
          <h2>{{ phone.brand }} {{ phone.model }}</h2>
          <span class="muted">{{ via }} · Recycling price</span>
          <p class="price">${{ price }}</p>
          <label>Condition <select v-model="grade"><option v-for="(_, g) in grades" :key="g">{{ g }}</option></select></label>
        </template>
        <template v-else>
          <h2>Quote</h2>
          <p>{{ note }}</p>
          <button v-for="p in options" :key="p.model" style="margin: 0 6px 6px 0" @click="quote(p, 'Picked')">{{ p.model }}</button>
        </template>
      </section>
      <Account />
    </div>
  </div>
</template>
