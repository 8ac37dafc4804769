<script setup>
import { Sailboat } from 'lucide-vue-next'
import { toast } from './store'
</script>

<template>
  <header class="top">
    <div class="logo"><Sailboat /> Tern Bay Shore School</div>
    <nav>
      <RouterLink to="/">Courses</RouterLink>
      <RouterLink to="/logbook">My logbook</RouterLink>
    </nav>
  </header>
  <main><RouterView :key="$route.path" /></main>
  <div v-if="toast" class="toast">{{ toast }}</div>
</template>
