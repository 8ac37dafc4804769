<script setup>
import { computed, ref } from 'vue'
import { Aperture, BellRing, LogOut, Users } from 'lucide-vue-next'
import { store } from './store'

const email = ref('')
const password = ref('')
const error = ref('')
const pending = computed(() => store.followUps.filter((f) => !f.done).length)

function signIn() {
  if (email.value.trim().toLowerCase() !== 'nora@shutterbook.example' || password.value !== 'goldenhour') {
    error.value = 'That email and password do not match.'
    return
  }
  error.value = password.value = ''
  store.signedIn = true
}
</script>

<template>
  <div v-if="!store.signedIn" class="gate">
    <form class="panel" @submit.prevent="signIn">
      <h1 class="brand"><Aperture /> Shutterbook</h1>
      <label>Email <input v-model="email" type="email" /></label>
      <label>Password <input v-model="password" type="password" /></label>
      <p v-if="error" class="error">{{ error }}</p>
      <button class="primary">Sign in</button>
      <small>Demo account: nora@shutterbook.example / goldenhour</small>
    </form>
  </div>
  <div v-else class="shell">
    <nav>
      <div class="brand"><Aperture /> Shutterbook</div>
      <RouterLink to="/"><Users :size="17" /> Clients</RouterLink>
      <RouterLink to="/follow-ups"><BellRing :size="17" /> Follow-ups <span class="count">{{ pending }}</span></RouterLink>
      <div class="me">Nora Quill <button class="icon" title="Sign out" @click="store.signedIn = false"><LogOut :size="16" /></button></div>
    </nav>
    <main><RouterView :key="$route.path" /></main>
  </div>
</template>
