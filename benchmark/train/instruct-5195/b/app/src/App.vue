<script setup>
import { reactive, ref } from 'vue'
import MapView from './components/MapView.vue'
import Converter from './components/Converter.vue'

const who = ref(localStorage.getItem('pinlet:who'))
const tab = ref('Map')
const creds = reactive({ user: '', pass: '', error: '' })

function login() {
  if (creds.user.trim() !== 'noor' || creds.pass !== 'glacier7') {
    creds.error = 'Wrong user or password'
    return
  }
  localStorage.setItem('pinlet:who', who.value = 'noor')
  creds.pass = creds.error = ''
}
function logout() {
  localStorage.removeItem('pinlet:who')
  who.value = null
}
</script>

<template>
  <form v-if="!who" class="card narrow login" @submit.prevent="login">
    <h2>Pinlet</h2>
    <input v-model="creds.user" placeholder="User">
    <input v-model="creds.pass" type="password" placeholder="Password">
    <span v-if="creds.error" class="err">{{ creds.error }}</span>
    <button>Login</button>
    <small>Demo: noor / glacier7</small>
  </form>
  <template v-else>
    <header>
      <b>Pinlet</b>
      <nav><button v-for="t in ['Map', 'Convert']" :key="t" :class="{ on: tab === t }" @click="tab = t">{{ t }}</button></nav>
      <span>Hi, {{ who }}</span><button @click="logout">Logout</button>
    </header>
    <main><KeepAlive><MapView v-if="tab === 'Map'" /><Converter v-else /></KeepAlive></main>
  </template>
</template>
