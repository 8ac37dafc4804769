<script setup>
import { db } from '../db'
</script>

<template>
  <div class="grid shops">
    <button v-for="s in db.shops" :key="s.id" class="tile" :class="{ off: s.id !== db.shopId }" @click="db.shopId = s.id">
      <h3>{{ s.name }}</h3>📍 {{ s.address }}
    </button>
  </div>
</template>
