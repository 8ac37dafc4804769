<script setup>
import { computed } from 'vue'
import { db, followers, initials, me, toggle } from '../store'

const others = computed(() => db.users.filter((u) => u.id !== me.value.id))
</script>

<template>
  <h2>Birders</h2>
  <div v-for="u in others" :key="u.id" class="card person">
    <span class="avatar">{{ initials(u.name) }}</span>
    <div class="grow">
      <b>{{ u.name }}</b>
      <p class="muted">{{ u.patch || 'New member' }} · Followers: {{ followers(u.id) }}</p>
    </div>
    <button :class="{ primary: !me.following.includes(u.id) }" @click="toggle(me.following, u.id)">
      {{ me.following.includes(u.id) ? 'Unfollow' : 'Follow' }}
    </button>
  </div>
</template>
