<script setup>
import { ref } from 'vue'
import { erp } from './store'
import Overview from './views/Overview.vue'
import SupplyChain from './views/SupplyChain.vue'
import Production from './views/Production.vue'
import Inventory from './views/Inventory.vue'
import Finance from './views/Finance.vue'
import Reports from './views/Reports.vue'

const tab = ref('overview'), username = ref(''), password = ref(''), refused = ref(false)
function logIn() {
  refused.value = username.value.trim() !== 'director' || password.value !== 'norvale26'
  if (!refused.value) { erp.user = 'Helena Voss'; password.value = '' }
}
</script>

<template>
  <el-card v-if="!erp.user" class="signin">
    <h2>Norvale ERP</h2>
    <p>Demo account: director / norvale26</p>
    <el-form label-position="top" @submit.prevent="logIn">
      <el-form-item label="Username"><el-input v-model="username" /></el-form-item>
      <el-form-item label="Password"><el-input v-model="password" type="password" /></el-form-item>
      <el-form-item v-if="refused"><el-alert type="error" title="Incorrect username or password" :closable="false" /></el-form-item>
      <el-button type="primary" native-type="submit">Log in</el-button>
    </el-form>
  </el-card>
  <template v-else>
    <header class="masthead"><h1>Norvale Enterprise Resource Planning</h1><span>{{ erp.user }}</span><el-button round @click="erp.user = ''">Log out</el-button></header>
    <main>
      <el-tabs v-model="tab">
        <el-tab-pane label="Overview" name="overview"><Overview /></el-tab-pane>
        <el-tab-pane label="Supply Chain Management" name="supply" lazy><SupplyChain /></el-tab-pane>
        <el-tab-pane label="Production Planning" name="production" lazy><Production /></el-tab-pane>
        <el-tab-pane label="Inventory Management" name="inventory" lazy><Inventory /></el-tab-pane>
        <el-tab-pane label="Financial Management" name="finance" lazy><Finance /></el-tab-pane>
        <el-tab-pane label="Data Analysis & Reporting" name="reports" lazy><Reports /></el-tab-pane>
      </el-tabs>
    </main>
  </template>
</template>
