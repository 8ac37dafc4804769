<script setup>
import { reactive, ref } from 'vue';
import { ElMessage } from 'element-plus';
import { state } from './state';

const joining = ref(false);
const form = reactive({ login: '', password: '', email: '' });
const problem = ref('');

function go() {
  problem.value = '';
  if (!form.login || !form.password || (joining.value && !form.email)) {
    problem.value = 'Fill all fields';
  } else if (joining.value) {
    state.signups.push({ ...form, name: form.login, role: 'Editor' });
    ElMessage.success('Registered');
    joining.value = false;
    form.password = '';
  } else {
    state.me = state.users.find((u) => u.login === form.login && u.password === form.password);
    if (!state.me) problem.value = 'Invalid login';
  }
}
</script>

<template>
  <el-card class="auth">
    <h2>Mintbase · {{ joining ? 'Register' : 'Login' }}</h2>
    <el-form label-width="80px" @submit.prevent="go">
      <el-form-item label="User"><el-input v-model="form.login" name="login" /></el-form-item>
      <el-form-item v-if="joining" label="Email"><el-input v-model="form.email" name="email" type="email" /></el-form-item>
      <el-form-item label="Password"><el-input v-model="form.password" type="password" /></el-form-item>
      <el-button type="primary" native-type="submit">{{ joining ? 'Create' : 'Login' }}</el-button>
      <el-button @click="joining = !joining; problem = ''">{{ joining ? 'Back' : 'Register' }}</el-button>
    </el-form>
    <p v-if="problem"><el-text type="danger">{{ problem }}</el-text></p>
    <p>Demo: admin / mint2026</p>
  </el-card>
</template>
