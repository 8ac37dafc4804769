<template>
  <el-descriptions border :column="3" style="margin-bottom: 20px">
    <el-descriptions-item label="Earnings">{{ yuan(earnings) }}</el-descriptions-item>
    <el-descriptions-item label="Spent">{{ yuan(spent) }}</el-descriptions-item>
    <el-descriptions-item label="Balance">{{ yuan(balance) }}</el-descriptions-item>
  </el-descriptions>
  <el-form inline @submit.prevent="withdraw">
    <el-form-item label="Amount" :error="problem"><el-input v-model="amount" name="amount" /></el-form-item>
    <el-form-item><el-button type="primary" native-type="submit">Withdraw</el-button></el-form-item>
  </el-form>
  <el-table :data="shop.withdrawals" empty-text="No withdrawals">
    <el-table-column prop="date" label="Date" />
    <el-table-column label="Amount" :formatter="w => yuan(w.amount)" />
    <el-table-column prop="status" label="Status" />
  </el-table>
</template>

<script>
import { shop, yuan } from '../shop'

export default {
  data: () => ({ shop, earnings: 1860.5, spent: 3240, balance: 925, amount: '', problem: '' }),
  methods: {
    yuan,
    withdraw() {
      const amount = Number(this.amount)
      this.problem = !(amount >= 0.01) ? 'Enter a positive amount' : amount > this.balance ? 'Over balance' : ''
      if (this.problem) return
      shop.withdrawals = [{ date: new Date().toISOString().slice(0, 10), amount, status: 'Pending' }, ...shop.withdrawals]
      localStorage.setItem('taoke-withdrawals', JSON.stringify(shop.withdrawals))
      this.amount = ''
      this.$message.success('Withdrawal requested')
    }
  }
}
</script>
