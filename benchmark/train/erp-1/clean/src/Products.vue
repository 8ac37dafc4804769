<script setup>
import { money, useWorkshop } from './store'

const shop = useWorkshop()
</script>

<template>
  <h3 class="mb-3">Products</h3>
  <div class="row">
    <div v-for="p in shop.products" :key="p.id" class="col-4">
      <div class="card h-100">
        <div class="card-body">
          <h5>{{ p.name }}</h5>
          <p class="text-muted">Sells for {{ money(p.price) }} · {{ p.stock }} in stock</p>
          <h6>Bill of materials</h6>
          <div v-for="line in shop.needs(p.id, 1)" :key="line.material.id" class="d-flex justify-content-between">
            <span>{{ line.amount }} × {{ line.material.name }}</span>
            <span>{{ money(line.amount * line.material.cost) }}</span>
          </div>
        </div>
        <div class="card-footer fw-bold">Cost to make: {{ money(shop.cost(p.id, 1)) }}</div>
      </div>
    </div>
  </div>
</template>
