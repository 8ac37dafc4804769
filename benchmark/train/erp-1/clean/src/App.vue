<script setup>
import { ref } from 'vue'
import Materials from './Materials.vue'
import Orders from './Orders.vue'
import Products from './Products.vue'
import { money, useWorkshop } from './store'

const shop = useWorkshop()
const pages = { Materials, Products, 'Work orders': Orders }
const page = ref('Materials')
</script>

<template>
  <nav class="navbar navbar-expand bg-dark px-4" data-bs-theme="dark">
    <span class="navbar-brand"><i class="bi bi-fire text-warning" /> Wickworks</span>
    <div class="navbar-nav">
      <a v-for="(_, name) in pages" :key="name" href="#" :class="['nav-link', { active: name === page }]" @click.prevent="page = name">{{ name }}</a>
    </div>
  </nav>
  <div class="container py-4">
    <div class="row mb-4">
      <div class="col"><div class="kpi bg-light rounded p-3">Materials value<h4>{{ money(shop.stockValue) }}</h4></div></div>
      <div class="col"><div class="kpi bg-light rounded p-3">Below reorder level<h4>{{ shop.low.length }}</h4></div></div>
      <div class="col"><div class="kpi bg-light rounded p-3">Planned orders<h4>{{ shop.orders.filter((o) => o.status === 'Planned').length }}</h4></div></div>
    </div>
    <main><component :is="pages[page]" /></main>
  </div>
</template>
