<script setup>
import { Bird, LogOut } from 'lucide-vue-next'
import Welcome from './components/Welcome.vue'
import { db, me, toast } from './store'
</script>

<template>
  <Welcome v-if="!me" />
  <div v-else class="shell">
    <aside>
      <h1><Bird /> Hedgerow</h1>
      <nav>
        <RouterLink to="/">Sightings</RouterLink>
        <RouterLink to="/birders">Birders</RouterLink>
        <RouterLink to="/me">My profile</RouterLink>
      </nav>
      <div class="row account">
        <span class="grow">{{ me.name }}</span>
        <button class="icon" title="Sign out" @click="db.session = null"><LogOut :size="18" /></button>
      </div>
    </aside>
    <main><RouterView /></main>
  </div>
  <div v-if="toast" class="toast">{{ toast }}</div>
</template>
