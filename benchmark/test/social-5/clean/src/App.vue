<script setup>
import { me, store } from './store';
</script>

<template>
  <nav>
    <RouterLink class="logo" to="/">Tidepoolers</RouterLink>
    <RouterLink to="/">Feed</RouterLink>
    <template v-if="me">
      <RouterLink :to="`/member/${me.id}`">My profile</RouterLink>
      <span @click="store.session = null">Log out</span>
    </template>
    <RouterLink v-else to="/join">Join or log in</RouterLink>
  </nav>
  <main><RouterView /></main>
</template>
