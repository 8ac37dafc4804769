<template>
  <section>
    <h2>Log in</h2>
    <form id="login" @submit.prevent="logIn">
      <label>Username<input v-model.trim="known.name" /></label>
      <label>Password<input v-model="known.password" type="password" /></label>
      <button>Log in</button>
    </form>
    <p>Demo account: student / study123</p>
  </section>
  <section>
    <h2>Register</h2>
    <form id="register" @submit.prevent="register">
      <label>Username<input v-model.trim="fresh.name" /></label>
      <label>Password<input v-model="fresh.password" type="password" placeholder="6 characters or more" /></label>
      <button>Register</button>
    </form>
  </section>
</template>

<script setup>
import { reactive } from 'vue'
import { db, newStudent } from '../study'

const known = reactive({ name: '', password: '' })
const fresh = reactive({ name: '', password: '' })

function logIn() {
  if (db.students.some(s => s.name === known.name && s.password === known.password)) db.session = known.name
  else alert('Incorrect username or password.')
}

function register() {
  if (fresh.name.length < 2 || !/\p{L}/u.test(fresh.name)) return alert('The username needs at least 2 characters, including a letter.')
  if (fresh.password.trim().length < 6) return alert('The password needs at least 6 characters.')
  if (db.students.some(s => s.name === fresh.name)) return alert('That username is already registered.')
  db.students.push(newStudent(fresh.name, fresh.password))
  known.name = fresh.name
  fresh.name = fresh.password = ''
  alert('Registered. You can log in now.')
}
</script>
