<script setup>
import { computed, reactive, ref } from 'vue'
import { ElMessage } from 'element-plus'
import { Close, Plus, Switch as SwitchIcon } from '@element-plus/icons-vue'
import { ACCOUNTS, METHODS, PLANS, PLATFORMS, charge, wallet, yuan } from './wallet'

const order = reactive({ item: '', amount: '' })
const problem = ref('')
const receipt = ref(null)

const due = computed(() => (/^\d+(\.\d{1,2})?$/.test(order.amount.trim()) ? Math.round(order.amount * 100) : 0))
const spent = computed(() => wallet.payments.reduce((n, p) => n + p.cents, 0))
const subscribed = plan => wallet.subs.some(s => s.name === plan.name && s.status === 'Active')

function pay() {
  receipt.value = null
  if (!order.item.trim()) problem.value = 'Item required'
  else if (due.value <= 0 || due.value > 10000000) problem.value = 'Amount must be 0.01 to 100000'
  else {
    problem.value = ''
    receipt.value = charge({ item: order.item.trim(), cents: due.value, method: wallet.method })
    order.item = order.amount = ''
  }
}

function subscribe(plan) {
  charge({ item: plan.name + ' plan', cents: plan.cents, method: wallet.method })
  wallet.subs.unshift({ ...plan, account: wallet.account, status: 'Active' })
  ElMessage.success(`Subscribed: ${plan.name}`)
}
</script>

<template>
  <h1>OlivePay</h1>

  <section id="accounts">
    <h2>Accounts</h2>
    <el-table :data="ACCOUNTS" size="small">
      <el-table-column prop="name" label="Name" />
      <el-table-column prop="no" label="No." />
      <el-table-column width="100">
        <template #default="{ row }">
          <el-tag v-if="row.name === wallet.account" effect="dark">In use</el-tag>
          <el-button v-else :icon="SwitchIcon" title="Switch" size="small" circle @click="wallet.account = row.name" />
        </template>
      </el-table-column>
    </el-table>
  </section>

  <section id="checkout">
    <h2>Checkout</h2>
    <el-form label-width="80px" @submit.prevent="pay">
      <el-form-item label="Platform">
        <el-radio-group v-model="wallet.platform">
          <el-radio-button v-for="p in PLATFORMS" :key="p" :value="p">{{ p }}</el-radio-button>
        </el-radio-group>
      </el-form-item>
      <el-form-item label="Method">
        <el-radio-group v-model="wallet.method">
          <el-radio v-for="m in METHODS" :key="m" :value="m">{{ m }}</el-radio>
        </el-radio-group>
      </el-form-item>
      <el-form-item label="Item"><el-input v-model="order.item" name="item" /></el-form-item>
      <el-form-item label="Amount"><el-input v-model="order.amount" name="amount" placeholder="0.00" /></el-form-item>
      <el-form-item label="Due"><b class="due">{{ yuan(due) }} from {{ wallet.account }}</b></el-form-item>
      <el-form-item><el-button type="primary" native-type="submit">Pay</el-button></el-form-item>
    </el-form>
    <el-alert v-if="problem" type="error" :title="problem" :closable="false" />
    <el-alert v-if="receipt" type="success" title="Payment succeeded" :closable="false">
      {{ receipt.id }} · {{ yuan(receipt.cents) }} · {{ receipt.method }} · {{ receipt.platform }} · {{ receipt.account }}
    </el-alert>
  </section>

  <section id="plans">
    <h2>Plans</h2>
    <el-table :data="PLANS" size="small">
      <el-table-column prop="name" label="Plan" />
      <el-table-column label="Price" :formatter="r => yuan(r.cents)" />
      <el-table-column prop="period" label="Period" />
      <el-table-column width="100">
        <template #default="{ row }">
          <el-button :icon="Plus" type="primary" title="Subscribe" size="small" circle :disabled="subscribed(row)" @click="subscribe(row)" />
        </template>
      </el-table-column>
    </el-table>
  </section>

  <section id="subs">
    <h2>Subscriptions</h2>
    <el-table :data="wallet.subs" size="small" empty-text="None">
      <el-table-column prop="name" label="Plan" />
      <el-table-column label="Price" :formatter="r => yuan(r.cents)" />
      <el-table-column prop="period" label="Period" />
      <el-table-column prop="account" label="Account" />
      <el-table-column prop="status" label="Status" />
      <el-table-column width="100">
        <template #default="{ row }">
          <el-button v-if="row.status === 'Active'" :icon="Close" title="Cancel" size="small" circle @click="row.status = 'Cancelled'" />
        </template>
      </el-table-column>
    </el-table>
  </section>

  <section id="history">
    <h2>History</h2>
    <el-table :data="[...wallet.payments]" size="small">
      <el-table-column prop="id" label="ID" />
      <el-table-column prop="item" label="Item" />
      <el-table-column label="Amount" :formatter="r => yuan(r.cents)" />
      <el-table-column prop="method" label="Method" />
      <el-table-column prop="platform" label="Platform" />
      <el-table-column prop="account" label="Account" />
      <el-table-column prop="status" label="Status" />
    </el-table>
    <p>Total {{ yuan(spent) }}</p>
  </section>
</template>

<style>
html:root {
  --el-color-primary: olive;
  --el-color-primary-light-3: #a6a64d;
  --el-color-primary-light-5: #bfbf80;
  --el-color-primary-light-7: #d9d9b3;
  --el-color-primary-light-9: #f2f2e6;
  --el-color-primary-dark-2: #666600;
}
body { background: lemonchiffon; font-family: Arial, sans-serif; max-width: 900px; margin: 0 auto; padding: 12px; }
h1, h2 { color: olive; margin: 8px 0; }
h2 { font-size: 17px; }
section { border-top: 2px solid olive; margin-bottom: 16px; }
</style>
