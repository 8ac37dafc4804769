<script setup>
import { computed } from 'vue'
import { erp, usd } from '../store'

const total = type => erp.ledger.filter(r => r.type === type).reduce((s, r) => s + r.amount, 0)
const income = computed(() => total('Income')), expenses = computed(() => total('Expense'))
const share = r => Math.round(r.amount / total(r.type) * 100)
</script>

<template>
  <h2>Real-time financial report</h2>
  <div class="kpis">
    <div class="kpi">Total income <b>{{ usd(income) }}</b></div>
    <div class="kpi">Total expenses <b>{{ usd(expenses) }}</b></div>
    <div class="kpi">Net profit <b>{{ usd(income - expenses) }}</b></div>
  </div>
  <el-table :data="erp.ledger" stripe>
    <el-table-column prop="memo" label="Record" /><el-table-column prop="type" label="Type" /><el-table-column label="Amount" :formatter="r => usd(r.amount)" />
    <el-table-column label="Share of its type"><template #default="{ row }"><el-progress :percentage="share(row) || 0" :stroke-width="12" /></template></el-table-column>
  </el-table>
</template>
