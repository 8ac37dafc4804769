<script setup>
const areas = [
  { area: 'Supply chain', label: 'Suppliers', value: '24', lead: 'Tomas Reyl' },
  { area: 'Production', label: 'Production plans', value: '12', lead: 'Nadia Okon' },
  { area: 'Inventory', label: 'Units in stock', value: '8,450', lead: 'Peter Lund' },
  { area: 'Finance', label: 'Total income', value: '$1,284,000', lead: 'Grace Amari' }
]
</script>

<template>
  <h2>Enterprise overview</h2>
  <div class="kpis"><div v-for="a in areas" :key="a.area" class="kpi">{{ a.label }} <b>{{ a.value }}</b></div></div>
  <el-table :data="areas"><el-table-column prop="area" label="Area" /><el-table-column prop="lead" label="Decision-maker" /></el-table>
</template>
