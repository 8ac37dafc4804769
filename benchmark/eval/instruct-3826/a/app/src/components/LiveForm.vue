<script setup>
import { computed, reactive, ref } from 'vue'
import FormField from './FormField.vue'
import { validateAge, validateEmail, validateName, validatePhone } from '../validators'

const emit = defineEmits(['accepted'])
const form = reactive({ name: '', email: '', phone: '', age: '' })
const touched = reactive({ name: false, email: false, phone: false, age: false })
const tried = ref(false)
const accepted = ref(null)

const errors = computed(() => ({
  name: validateName(form.name.trim()),
  email: validateEmail(form.email.trim()),
  phone: validatePhone(form.phone.trim()),
  age: validateAge(form.age.trim())
}))
const invalid = computed(() => Object.values(errors.value).some(Boolean))

function submit() {
  tried.value = true
  for (const key in touched) touched[key] = true
  if (invalid.value) return
  accepted.value = { ...form }
  emit('accepted', { ...form })
}

function startOver() {
  for (const key in form) {
    form[key] = ''
    touched[key] = false
  }
  tried.value = false
  accepted.value = null
}
</script>

<template>
  <section v-if="accepted" class="sheet success">
    <h2>Form submitted successfully</h2>
    <p>Thank you, {{ accepted.name }}. Your information was accepted.</p>
    <button @click="startOver">Fill in another form</button>
  </section>
  <form v-else class="sheet" novalidate @submit.prevent="submit">
    <h2>Enter your information</h2>
    <FormField id="name" v-model="form.name" label="Name *" placeholder="Jane Doe" :error="errors.name" :touched="touched.name" @touch="touched.name = true" />
    <FormField id="email" v-model="form.email" label="Email *" placeholder="name@example.com" inputmode="email" :error="errors.email" :touched="touched.email" @touch="touched.email = true" />
    <FormField id="phone" v-model="form.phone" label="Phone number *" placeholder="555 123 4567" inputmode="tel" :error="errors.phone" :touched="touched.phone" @touch="touched.phone = true" />
    <FormField id="age" v-model="form.age" label="Age (optional)" inputmode="numeric" :error="errors.age" :touched="touched.age" @touch="touched.age = true" />
    <button>Submit</button>
    <p v-if="tried && invalid" class="blocked">The form was not submitted. Correct the highlighted information.</p>
  </form>
</template>
