<script setup>
import { reactive, ref } from 'vue'
import { db, nextId } from '../store'

const joining = ref(false)
const error = ref('')
const form = reactive({ name: '', email: '', password: '' })

function submit() {
  const email = form.email.trim().toLowerCase()
  const user = db.users.find((u) => u.email === email)
  if (!joining.value) {
    if (!user || user.password !== form.password) return (error.value = 'Email or password is incorrect.')
    db.session = user.id
    return
  }
  if (!form.name.trim()) return (error.value = 'Tell us your name.')
  if (!/^\S+@\S+\.\S+$/.test(email)) return (error.value = 'That email does not look right.')
  if (user) return (error.value = 'That email already has an account.')
  if (form.password.length < 6) return (error.value = 'Use at least 6 characters for the password.')
  const id = nextId(db.users)
  db.users.push({ id, name: form.name.trim(), email, password: form.password, patch: '', following: [] })
  db.session = id
}
</script>

<template>
  <div class="welcome">
    <form class="card" novalidate @submit.prevent="submit">
      <h1>Hedgerow</h1>
      <p class="muted">What's about in the county today?</p>
      <input v-if="joining" v-model="form.name" placeholder="Your name" />
      <input v-model="form.email" type="email" placeholder="Email" />
      <input v-model="form.password" type="password" placeholder="Password" />
      <p v-if="error" class="error">{{ error }}</p>
      <button class="primary">{{ joining ? 'Create account' : 'Sign in' }}</button>
      <a href="#" @click.prevent="joining = !joining; error = ''">{{ joining ? 'I already have an account' : 'New here? Join the club' }}</a>
      <small v-if="!joining" class="muted">Demo: nora@hedgerow.example / skylark1</small>
    </form>
  </div>
</template>
