<template>
  <el-card v-if="!shop.user" class="signin" header="Taoke Hub">
    <el-form label-width="80px" @submit.prevent="login">
      <el-form-item label="User"><el-input v-model="name" /></el-form-item>
      <el-form-item label="Password"><el-input v-model="pass" type="password" /></el-form-item>
      <el-button type="primary" native-type="submit">Log in</el-button>
    </el-form>
  </el-card>
  <el-container v-else style="min-height: 100vh">
    <el-aside width="190px">
      <h3>Taoke Hub</h3>
      <el-menu :default-active="panel" background-color="#bc8f8f" text-color="#2e1b1b" active-text-color="#fff" @select="panel = $event">
        <el-menu-item v-for="p in ['Products', 'Activities', 'Orders', 'Finance']" :key="p" :index="p">{{ p }}</el-menu-item>
      </el-menu>
      <p>Hi, {{ shop.user }}</p>
      <p><el-button size="small" @click="setUser('')">Log out</el-button></p>
    </el-aside>
    <el-main>
      <h2>{{ panel }}</h2>
      <Products v-if="panel === 'Products'" />
      <Activities v-else-if="panel === 'Activities'" />
      <Orders v-else-if="panel === 'Orders'" />
      <Finance v-else />
    </el-main>
  </el-container>
</template>

<script>
import { shop } from './shop'
import Products from './panels/Products.vue'
import Activities from './panels/Activities.vue'
import Orders from './panels/Orders.vue'
import Finance from './panels/Finance.vue'

export default {
  components: { Products, Activities, Orders, Finance },
  data: () => ({ shop, panel: 'Products', name: 'meilin', pass: 'tao2026' }),
  methods: {
    login() {
      if (this.name === 'meilin' && this.pass === 'tao2026') this.setUser(this.name)
      else this.$message.error('Wrong user or password')
    },
    setUser(user) {
      shop.user = user
      localStorage.setItem('taoke-user', user)
    }
  }
}
</script>

<style>
html:root { --el-color-primary: rosybrown; --el-color-primary-light-3: #d0b1b1; --el-color-primary-dark-2: #967272; }
body { margin: 0; background: whitesmoke; font-family: sans-serif; }
.signin { width: 380px; margin: 140px auto; }
.el-aside { background: rosybrown; }
.el-aside h3, .el-aside p { padding: 0 20px; }
</style>
