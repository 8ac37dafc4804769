<template>
  <el-card header="Variants">
    <el-button type="primary">Save</el-button>
    <el-button>Cancel</el-button>
    <el-button type="primary" :icon="Download">Download</el-button>
    <el-button type="primary" disabled>Disabled</el-button>
  </el-card>
  <el-card header="Counter">
    <el-button type="primary" @click="counter.clicks++">Add one</el-button>
    <p>Clicks: {{ counter.clicks }}</p>
  </el-card>
</template>

<script setup>
import { Download } from '@element-plus/icons-vue';

const counter = { clicks: 0 };
</script>
