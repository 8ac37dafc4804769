<script setup>
import { ref } from 'vue'
import { erp, usd } from '../store'

const item = ref(null), count = ref(''), error = ref('')
function open(row) { item.value = row; count.value = String(row.stock); error.value = '' }
function save() {
  if (!/^\d+$/.test(count.value)) { error.value = 'Enter a whole number, zero or more'; return }
  item.value.stock = +count.value
  item.value = null
}
</script>

<template>
  <el-form v-if="item" label-position="top" class="editor" @submit.prevent="save">
    <h2>Update stock: {{ item.name }}</h2>
    <el-form-item label="New stock quantity" :error="error"><el-input v-model="count" type="number" /></el-form-item>
    <el-button type="primary" native-type="submit">Save quantity</el-button><el-button @click="item = null">Cancel</el-button>
  </el-form>
  <template v-else>
    <h2>Inventory</h2>
    <el-table :data="erp.items" stripe>
      <el-table-column prop="sku" label="SKU" /><el-table-column prop="name" label="Item" /><el-table-column prop="stock" label="Stock quantity" />
      <el-table-column label="Unit cost" :formatter="r => usd(r.cost)" />
      <el-table-column label="Actions"><template #default="{ row }"><el-button size="small" type="primary" @click="open(row)">Update stock</el-button></template></el-table-column>
    </el-table>
  </template>
</template>
