<script setup>
import { reactive, ref } from 'vue'
import { SHOOTS, paid } from '../store'

const props = defineProps({ client: Object })
const emit = defineEmits(['save', 'close'])
const form = reactive({ name: '', email: '', phone: '', shoot: SHOOTS[0], fee: '', payments: [], ...props.client })
const error = ref('')

function submit() {
  if (!form.name) error.value = 'Please enter a name.'
  else if (!/^\S+@\S+\.\S+$/.test(form.email)) error.value = 'Please enter a valid email.'
  else if (!(form.fee > 0)) error.value = 'The fee must be more than zero.'
  else if (form.fee < paid(form)) error.value = 'The fee cannot be less than what is already paid.'
  else emit('save', { ...form })
}
</script>

<template>
  <div class="scrim" @click.self="emit('close')">
    <form class="drawer" novalidate @submit.prevent="submit">
      <h2>{{ client ? 'Edit client' : 'New client' }}</h2>
      <label>Name <input v-model.trim="form.name" /></label>
      <label>Email <input v-model.trim="form.email" type="email" /></label>
      <label>Phone (optional) <input v-model.trim="form.phone" type="tel" /></label>
      <label>Shoot <select v-model="form.shoot"><option v-for="s in SHOOTS" :key="s">{{ s }}</option></select></label>
      <label>Agreed fee ($) <input v-model.number="form.fee" type="number" /></label>
      <p v-if="error" class="error">{{ error }}</p>
      <div class="row">
        <button class="primary">Save client</button>
        <button type="button" @click="emit('close')">Cancel</button>
      </div>
    </form>
  </div>
</template>
