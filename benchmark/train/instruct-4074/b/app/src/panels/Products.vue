<template>
  <el-form v-if="!only" inline @submit.prevent="applied = keyword.trim().toLowerCase()">
    <el-form-item><el-input v-model="keyword" placeholder="Product name" /></el-form-item>
    <el-form-item><el-button type="primary" native-type="submit">Search</el-button></el-form-item>
  </el-form>
  <el-table :data="rows" class="goods" empty-text="No products">
    <el-table-column prop="name" label="Product" />
    <el-table-column prop="channel" label="Channel" />
    <el-table-column label="Price" :formatter="p => yuan(p.price)" />
    <el-table-column label="Discount" :formatter="p => yuan(p.coupon)" />
    <el-table-column label="Final" :formatter="p => yuan(p.price - p.coupon)" />
    <el-table-column label="Commission" :formatter="p => p.rate + '%'" />
    <el-table-column v-slot="{ row }" width="130">
      <el-button :icon="Share" title="Promote" @click="promote(row)" />
      <el-button :icon="ShoppingCart" title="Buy" type="primary" @click="buy(row)" />
    </el-table-column>
  </el-table>
</template>

<script>
import { Share, ShoppingCart } from '@element-plus/icons-vue'
import { products, shop, yuan } from '../shop'

export default {
  props: ['only'],
  setup: () => ({ Share, ShoppingCart, yuan }),
  data: () => ({ keyword: '', applied: '' }),
  computed: {
    rows() {
      if (this.only) return products.filter(p => this.only.includes(p.sku))
      return products.filter(p => p.sku.toLowerCase().includes(this.applied))
    }
  },
  methods: {
    promote() {
      this.$message.success('Promotion created')
    },
    buy(p) {
      const paid = p.price - p.coupon
      shop.orders.unshift({ no: 7001 + shop.orders.length, name: p.name, paid, commission: paid * p.rate / 100, status: 'Paid' })
      this.$message.success(`Ordered ${p.name} for ${yuan(paid)}`)
    }
  }
}
</script>
