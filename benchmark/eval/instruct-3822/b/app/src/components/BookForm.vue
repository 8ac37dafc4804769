<script setup>
import { computed, reactive, ref } from 'vue'
import { dates, placeOrder, slots } from '../booking'

const emit = defineEmits(['placed'])
const blank = () => ({ service: 'Cleaning', name: '', email: '', pay: 'Card', card: '', lines: [{ date: '', slot: '' }] })
const form = reactive(blank())
const error = ref('')
const price = line => slots[line.slot]?.price ?? 0
const total = computed(() => form.lines.reduce((sum, line) => sum + price(line), 0))

function check() {
  if (form.lines.some(l => !l.date || !l.slot)) return 'Pick a date and slot on each row.'
  const clash = form.lines.some((a, i) => form.lines.slice(i + 1).some(b => a.date === b.date && (a.slot === b.slot || [a.slot, b.slot].includes('day'))))
  if (clash) return 'Slots overlap.'
  if (!form.name) return 'Name required.'
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]{2,}$/.test(form.email)) return 'Valid email required.'
  if (form.pay === 'Card' && !/^\d{13,19}$/.test(form.card.replace(/[ -]/g, ''))) return 'Card no. needs 13-19 digits.'
  return ''
}

function submit() {
  error.value = check()
  if (error.value) return
  const { card, ...details } = form
  emit('placed', placeOrder({ ...details, total: total.value }))
  Object.assign(form, blank())
}
</script>

<template>
  <form class="card" novalidate @submit.prevent="submit">
    <h2>Book</h2>
    <label>Service<select v-model="form.service"><option>Cleaning</option><option>Gardening</option><option>Odd jobs</option></select></label>
    <table>
      <thead><tr><th>Date</th><th>Slot</th><th>Price</th><th /></tr></thead>
      <tbody>
        <tr v-for="(line, i) in form.lines" :key="i">
          <td><select v-model="line.date" class="date"><option value="">Date…</option><option v-for="d in dates" :key="d">{{ d }}</option></select></td>
          <td><select v-model="line.slot" class="slot"><option value="">Slot…</option><option v-for="(s, id) in slots" :key="id" :value="id">{{ s.text }}</option></select></td>
          <td class="price">${{ price(line) }}</td>
          <td><button type="button" class="icon" title="Remove" :disabled="form.lines.length < 2" @click="form.lines.splice(i, 1)">✕</button></td>
        </tr>
      </tbody>
    </table>
    <button type="button" class="ghost" @click="form.lines.push({ date: '', slot: '' })">+ Date</button>
    <div class="pair">
      <label>Name<input v-model.trim="form.name" name="name"></label>
      <label>Email<input v-model.trim="form.email" name="email" type="email"></label>
      <label>Payment<select v-model="form.pay" name="pay"><option>Card</option><option>PayPal</option><option>Bank transfer</option></select></label>
      <label v-if="form.pay === 'Card'">Card no.<input v-model="form.card" name="card" placeholder="4242 4242 4242 4242"></label>
    </div>
    <p v-if="error" class="error">{{ error }}</p>
    <footer><strong>Total ${{ total }}</strong><button class="solid">Pay</button></footer>
  </form>
</template>
