<script setup>
import { reactive, ref } from 'vue';
import { ElMessage } from 'element-plus';
import AuthBox from './AuthBox.vue';
import RecordPane from './RecordPane.vue';
import { state } from './state';

const pane = ref(state.databases[0]);
const profile = reactive({ name: '', email: '' });

function openProfile() {
  profile.name = state.me.name;
  profile.email = state.me.email;
  pane.value = 'profile';
}
function saveProfile() {
  if (!profile.name.trim() || !profile.email) return ElMessage.error('Name and email needed');
  Object.assign(state.me, profile);
  ElMessage.success('Saved');
}
function logout() {
  state.me = null;
  pane.value = state.databases[0];
}
</script>

<template>
  <AuthBox v-if="!state.me" />
  <template v-else>
    <div class="top">
      <b>Mintbase</b>
      <span>{{ state.me.name }} <el-button size="small" @click="logout">Logout</el-button></span>
    </div>
    <div class="workspace">
      <el-card class="side">
        <h4>Databases</h4>
        <div v-for="db in state.databases" :key="db" class="item" :class="{ active: pane === db }" @click="pane = db">{{ db }}</div>
        <h4>Account</h4>
        <div class="item" :class="{ active: pane === 'profile' }" @click="openProfile">Profile</div>
        <div class="item" :class="{ active: pane === 'users' }" @click="pane = 'users'">Users</div>
      </el-card>
      <el-card class="detail">
        <template v-if="pane === 'profile'">
          <h2>Profile</h2>
          <p class="current">{{ state.me.name }} · {{ state.me.email }}</p>
          <el-form inline @submit.prevent="saveProfile">
            <el-form-item label="Name"><el-input v-model="profile.name" name="fullname" /></el-form-item>
            <el-form-item label="Email"><el-input v-model="profile.email" type="email" /></el-form-item>
            <el-form-item><el-button type="primary" native-type="submit">Save</el-button></el-form-item>
          </el-form>
        </template>
        <template v-else-if="pane === 'users'">
          <h2>Users</h2>
          <el-table :data="state.users">
            <el-table-column prop="login" label="User" />
            <el-table-column prop="name" label="Name" />
            <el-table-column prop="email" label="Email" />
            <el-table-column label="Role">
              <template #default="{ row }">
                <el-select v-model="row.role" :disabled="row === state.me"><el-option value="Admin" /><el-option value="Editor" /></el-select>
              </template>
            </el-table-column>
          </el-table>
        </template>
        <RecordPane v-else :key="pane" :db="pane" />
      </el-card>
    </div>
  </template>
</template>
