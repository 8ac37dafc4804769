<template>
  <el-table :data="campaigns">
    <el-table-column prop="name" label="Activity" />
    <el-table-column prop="offer" label="Offer" />
    <el-table-column prop="ends" label="Ends" />
    <el-table-column v-slot="{ row }" width="90"><el-button :icon="View" title="View" @click="picked = row" /></el-table-column>
  </el-table>
  <template v-if="picked">
    <h3>{{ picked.name }}: {{ picked.offer }}</h3>
    <Products :only="picked.skus" />
  </template>
</template>

<script>
import { View } from '@element-plus/icons-vue'
import { campaigns } from '../shop'
import Products from './Products.vue'

export default {
  components: { Products },
  setup: () => ({ View, campaigns }),
  data: () => ({ picked: null })
}
</script>
