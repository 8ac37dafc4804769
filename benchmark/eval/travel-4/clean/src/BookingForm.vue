<script setup>
import { computed, reactive, ref } from 'vue'
import { addBooking, day, departureOf, money, party, seatsLeft, totalOf, updateBooking } from './store'

const props = defineProps({ booking: Object })
const emit = defineEmits(['close'])

const form = reactive({ ...props.booking })
const departure = departureOf(form)
const errors = ref({})
const saving = ref(false)
const available = seatsLeft(departure) + (form.ref ? party(props.booking) : 0)
const total = computed(() => totalOf({ ...form, adults: Math.max(0, form.adults), children: Math.max(0, form.children) }))

function submit() {
  const found = {}
  form.children = form.children || 0
  if (!form.name) found.name = 'Enter the guest’s name.'
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(form.email)) found.email = 'Enter a valid email address.'
  if (!Number.isInteger(form.adults) || form.adults < 1) found.party = 'At least one adult must travel.'
  else if (!Number.isInteger(form.children) || form.children < 0) found.party = 'Children must be a whole number, zero or more.'
  else if (party(form) > available) found.party = `Only ${available} seats are available.`
  errors.value = found
  if (Object.keys(found).length) return
  saving.value = true
  setTimeout(() => {
    if (form.ref) updateBooking({ ...form })
    else addBooking({ ...form })
    emit('close')
  }, 450)
}
</script>

<template>
  <div class="backdrop">
    <form class="modal" novalidate @submit.prevent="submit">
      <h2>{{ form.ref ? `Edit ${form.ref}` : 'New booking' }}</h2>
      <p class="muted">{{ departure.tour }} · {{ day(departure.date) }} · {{ money(departure.price) }} per adult</p>
      <label>Guest name <input v-model.trim="form.name" placeholder="Full name" /></label>
      <p v-if="errors.name" class="error">{{ errors.name }}</p>
      <label>Email <input v-model.trim="form.email" type="email" placeholder="guest@example.com" /></label>
      <p v-if="errors.email" class="error">{{ errors.email }}</p>
      <div class="pair">
        <label>Adults <input v-model.number="form.adults" type="number" min="1" /></label>
        <label>Children <input v-model.number="form.children" type="number" min="0" /></label>
      </div>
      <p v-if="errors.party" class="error">{{ errors.party }}</p>
      <div class="spread total"><span>Total</span><strong>{{ money(total) }}</strong></div>
      <div class="actions">
        <button type="button" class="plain" @click="emit('close')">Close</button>
        <button class="primary" :disabled="saving">{{ saving ? 'Saving…' : form.ref ? 'Save changes' : 'Confirm booking' }}</button>
      </div>
    </form>
  </div>
</template>
