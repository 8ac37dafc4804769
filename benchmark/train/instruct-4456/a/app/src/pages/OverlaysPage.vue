<template>
  <div class="overlays" style="background: #2b2b2b; color: #ffb347; font-family: Georgia, serif; padding: 60px; text-align: center; --el-color-primary: darkorange">
    <h2>Modal</h2>
    <el-button type="primary" round @click="open = true">Open dialog</el-button>
    <h2>Switch</h2>
    <el-switch :model-value="alerts" />
    <p>Alerts {{ alerts ? 'on' : 'off' }}</p>
    <el-dialog v-model="visible" title="Publish?" width="400">
      Changes go live at once.
      <template #footer><el-button @click="visible = false">Close</el-button></template>
    </el-dialog>
  </div>
</template>

<script setup>
import { ref } from 'vue';

const open = ref(false);
const visible = ref(false);
const alerts = ref(false);
</script>
