<script setup>
import { ref } from 'vue'
import { erp, needed, usd } from '../store'

const entry = ref(null), form = ref()
const positive = [needed, { validator: (_, v) => +v > 0, message: 'Amount must be above zero', trigger: 'submit' }]
const start = () => { entry.value = { type: 'Income', memo: '', amount: '', date: new Date().toISOString().slice(0, 10) } }
const save = () => form.value.validate(ok => { if (ok) { erp.ledger.push({ ...entry.value, amount: +entry.value.amount }); entry.value = null } })
</script>

<template>
  <el-form v-if="entry" ref="form" :model="entry" label-position="top" class="editor" @submit.prevent="save">
    <h2>New financial record</h2>
    <el-form-item label="Type"><el-radio-group v-model="entry.type"><el-radio label="Income" value="Income" /><el-radio label="Expense" value="Expense" /></el-radio-group></el-form-item>
    <el-form-item label="Description" prop="memo" :rules="needed"><el-input v-model="entry.memo" /></el-form-item>
    <el-form-item label="Amount" prop="amount" :rules="positive"><el-input v-model="entry.amount" type="number" step="0.01" /></el-form-item>
    <el-form-item label="Date" prop="date" :rules="needed"><el-input v-model="entry.date" type="date" /></el-form-item>
    <el-button type="primary" native-type="submit">Save record</el-button><el-button @click="entry = null">Cancel</el-button>
  </el-form>
  <template v-else>
    <div class="toolbar"><h2>Financial records</h2><el-button type="primary" @click="start">Add financial record</el-button></div>
    <el-table :data="erp.ledger" stripe>
      <el-table-column prop="date" label="Date" /><el-table-column prop="memo" label="Description" /><el-table-column prop="type" label="Type" />
      <el-table-column label="Amount" align="right" :formatter="r => usd(r.amount)" />
    </el-table>
  </template>
</template>
