<template>
  <div style="background: #fdf0d5; font-family: 'Courier New', monospace; padding: 30px; --el-color-primary: seagreen">
    <el-table :data="rows" border>
      <el-table-column prop="name" label="Name" />
      <el-table-column prop="role" label="Role" />
      <el-table-column prop="team" label="Team" />
      <el-table-column width="130">
        <el-button type="primary" :icon="Edit" circle title="Edit" />
        <el-button type="danger" :icon="Delete" circle title="Delete" />
      </el-table-column>
    </el-table>
  </div>
</template>

<script setup>
import { Delete, Edit } from '@element-plus/icons-vue';

const rows = [
  { name: 'Tess Okoro', role: 'Designer', team: 'Brand' },
  { name: 'Milo Brandt', role: 'Engineer', team: 'Web' },
  { name: 'Ana Quill', role: 'Writer', team: 'Docs' },
];
</script>
