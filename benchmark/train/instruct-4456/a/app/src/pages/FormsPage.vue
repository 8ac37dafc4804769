<template>
  <el-card header="Contact">
    <el-form :model="form" label-position="top" style="max-width: 480px" @submit.prevent="send">
      <el-form-item label="Name" required><el-input v-model="form.name" name="name" /></el-form-item>
      <el-form-item label="Email" required><el-input v-model="form.email" name="email" /></el-form-item>
      <el-form-item label="Note"><el-input v-model="form.note" type="textarea" /></el-form-item>
      <el-button type="primary" native-type="submit">Submit</el-button>
    </el-form>
    <p v-if="sent" class="sent">Submitted. Name: {{ sent.name }} · Email: {{ sent.email }} · Note: {{ sent.note }}</p>
  </el-card>
</template>

<script setup>
import { reactive, ref } from 'vue';

const form = reactive({ name: '', email: '', note: '' });
const sent = ref(null);

function send() {
  sent.value = { ...form };
}
</script>
