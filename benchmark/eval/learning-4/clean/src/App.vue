<script setup>
import { Leaf } from 'lucide-vue-next'
import { state, toast } from './store'
</script>

<template>
  <header>
    <span class="brand"><Leaf :size="22" /> Fieldnote Academy</span>
    <nav>
      <RouterLink to="/">Courses</RouterLink>
      <RouterLink to="/learning">My learning <span class="pill">{{ state.enrolments.length }}</span></RouterLink>
    </nav>
  </header>
  <main><RouterView :key="$route.path" /></main>
  <div v-if="toast" class="toast">{{ toast }}</div>
</template>
