<script setup>
import { ref } from 'vue'
import KeelModal from './KeelModal.vue'

const rfcs = ref(JSON.parse(localStorage.getItem('keel-rfcs')) || [{ name: 'Date picker', email: 'ola@keel.example', tier: 'Molecule' }])
const draft = ref(null)
const errors = ref({})
const receipt = ref('')

function begin() {
  draft.value = { name: '', email: '', tier: 'Atom' }
  errors.value = {}
  receipt.value = ''
}
function submit() {
  errors.value = {}
  if (!draft.value.name) errors.value.name = 'Component name is required.'
  if (!/^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(draft.value.email)) errors.value.email = 'A valid owner email is required.'
  if (Object.keys(errors.value).length) return
  rfcs.value.push(draft.value)
  localStorage.setItem('keel-rfcs', JSON.stringify(rfcs.value))
  receipt.value = `RFC submitted for ${draft.value.name}.`
  draft.value = null
}
</script>

<template>
  <p>Text inputs, a select and inline validation, composed as a component RFC form.</p>
  <button @click="begin">Open RFC form</button>
  <p v-if="receipt" class="well">{{ receipt }}</p>
  <h2>RFC backlog</h2>
  <ul><li v-for="(r, i) in rfcs" :key="i">{{ r.name }} ({{ r.tier }}), owner {{ r.email }}</li></ul>
  <KeelModal v-if="draft" title="Component RFC" @dismiss="draft = null">
    <form novalidate @submit.prevent="submit">
      <label>Component name * <input v-model.trim="draft.name" type="text" /></label>
      <p v-if="errors.name" class="error">{{ errors.name }}</p>
      <label>Owner email * <input v-model.trim="draft.email" type="email" /></label>
      <p v-if="errors.email" class="error">{{ errors.email }}</p>
      <label>Atomic tier <select v-model="draft.tier"><option>Atom</option><option>Molecule</option><option>Organism</option></select></label>
      <button>Submit RFC</button>
      <button type="button" class="ghost" @click="draft = null">Dismiss</button>
    </form>
  </KeelModal>
</template>
