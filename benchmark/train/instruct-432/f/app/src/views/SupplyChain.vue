<script setup>
import { ref } from 'vue'
import { erp, needed } from '../store'

const supplier = ref(null), form = ref()
const save = () => form.value.validate(ok => { if (ok) { erp.suppliers.push({ ...supplier.value }); supplier.value = null } })
</script>

<template>
  <el-form v-if="supplier" ref="form" :model="supplier" label-position="top" class="editor" @submit.prevent="save">
    <h2>New supplier</h2>
    <el-form-item label="Supplier name" prop="name" :rules="needed"><el-input v-model="supplier.name" /></el-form-item>
    <el-form-item label="Material" prop="material" :rules="needed"><el-input v-model="supplier.material" /></el-form-item>
    <el-form-item label="Contact person" prop="contact" :rules="needed"><el-input v-model="supplier.contact" /></el-form-item>
    <el-button type="primary" native-type="submit">Save supplier</el-button><el-button @click="supplier = null">Cancel</el-button>
  </el-form>
  <template v-else>
    <div class="toolbar"><h2>Suppliers</h2><el-button type="primary" @click="supplier = { name: '', material: '', contact: '' }">Add supplier</el-button></div>
    <el-table :data="erp.suppliers" stripe>
      <el-table-column prop="name" label="Supplier" /><el-table-column prop="material" label="Material" /><el-table-column prop="contact" label="Contact person" />
    </el-table>
  </template>
</template>
