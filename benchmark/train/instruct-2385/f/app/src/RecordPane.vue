<script setup>
import { computed, ref } from 'vue';
import { Delete, Edit, Search } from '@element-plus/icons-vue';
import { state } from './state';

const props = defineProps({ db: String });
const empty = () => ({ id: null, title: '', tag: '', value: '' });
const entry = ref(empty());
const term = ref('');
const rows = computed(() =>
  state.records.filter((r) => [r.title, r.tag, r.value].some((t) => t.toLowerCase().includes(term.value.trim().toLowerCase())))
);

function commit() {
  if (entry.value.id) Object.assign(state.records.find((r) => r.id === entry.value.id), entry.value);
  else state.records.push({ ...entry.value, id: state.nextId++, db: props.db });
  entry.value = empty();
}
function remove(id) {
  state.records = state.records.filter((r) => r.id !== id);
  if (entry.value.id === id) entry.value = empty();
}
</script>

<template>
  <h2>{{ db }}</h2>
  <el-form inline @submit.prevent="commit">
    <el-form-item label="Title" class="is-required"><el-input v-model="entry.title" name="title" style="width: 170px" /></el-form-item>
    <el-form-item label="Tag"><el-input v-model="entry.tag" name="tag" style="width: 120px" /></el-form-item>
    <el-form-item label="Value" class="is-required"><el-input v-model="entry.value" name="value" style="width: 160px" /></el-form-item>
    <el-form-item>
      <el-button type="primary" native-type="submit">{{ entry.id ? 'Save' : 'Add' }}</el-button>
      <el-button v-if="entry.id" @click="entry = empty()">Cancel</el-button>
    </el-form-item>
  </el-form>
  <el-input v-model="term" placeholder="Search" :prefix-icon="Search" clearable style="width: 260px; margin-bottom: 14px" />
  <el-table :data="rows" row-key="id">
    <el-table-column prop="id" label="ID" width="70" />
    <el-table-column prop="title" label="Title" />
    <el-table-column prop="tag" label="Tag" />
    <el-table-column prop="value" label="Value" />
    <el-table-column width="120">
      <template #default="{ row }">
        <el-button :icon="Edit" circle @click="entry = { ...row }" />
        <el-button :icon="Delete" circle type="danger" plain @click="remove(row.id)" />
      </template>
    </el-table-column>
  </el-table>
</template>
