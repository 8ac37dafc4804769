<template>
  <el-table :data="shop.orders" row-key="no">
    <el-table-column prop="no" label="No." />
    <el-table-column prop="name" label="Product" />
    <el-table-column label="Amount" :formatter="o => yuan(o.paid)" />
    <el-table-column label="Commission" :formatter="o => yuan(o.commission)" />
    <el-table-column prop="status" label="Status" />
    <el-table-column v-slot="{ row }" width="130">
      <template v-if="['Paid', 'Shipped'].includes(row.status)">
        <el-button :icon="Check" title="Confirm receipt" type="primary" @click="row.status = 'Received'" />
        <el-button :icon="Close" title="Cancel" @click="row.status = 'Cancelled'" />
      </template>
    </el-table-column>
  </el-table>
</template>

<script>
import { Check, Close } from '@element-plus/icons-vue'
import { shop, yuan } from '../shop'

export default { setup: () => ({ Check, Close, shop, yuan }) }
</script>
