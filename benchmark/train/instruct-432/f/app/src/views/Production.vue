<script setup>
import { ref } from 'vue'
import { erp, needed } from '../store'

const plan = ref(null), form = ref()
const units = [needed, { pattern: /^[1-9]\d*$/, message: 'Enter a whole number above zero', trigger: 'submit' }]
const save = () => form.value.validate(ok => { if (ok) { erp.plans.push({ ...plan.value, quantity: +plan.value.quantity }); plan.value = null } })
</script>

<template>
  <el-form v-if="plan" ref="form" :model="plan" label-position="top" class="editor" @submit.prevent="save">
    <h2>New production plan</h2>
    <el-form-item label="Product" prop="product" :rules="needed"><el-input v-model="plan.product" /></el-form-item>
    <el-form-item label="Quantity" prop="quantity" :rules="units"><el-input v-model="plan.quantity" type="number" /></el-form-item>
    <el-form-item label="Due date" prop="due" :rules="needed"><el-input v-model="plan.due" type="date" /></el-form-item>
    <el-button type="primary" native-type="submit">Save plan</el-button><el-button @click="plan = null">Cancel</el-button>
  </el-form>
  <template v-else>
    <div class="toolbar"><h2>Production plans</h2><el-button type="primary" @click="plan = { product: '', quantity: '', due: '' }">Create production plan</el-button></div>
    <el-table :data="erp.plans" stripe>
      <el-table-column prop="product" label="Product" /><el-table-column prop="quantity" label="Quantity" /><el-table-column prop="due" label="Due date" />
    </el-table>
  </template>
</template>
