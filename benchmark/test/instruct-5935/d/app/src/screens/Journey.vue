<script setup>
import { plant } from "../plant";

const steps = [...new Set(plant.machines.map((m) => m.step))];
const tints = ["#7a6a3a", "#8c8a5a", "#8fae9a", "#8cc4cf", "#9bd8f0", "#c4eeff"];
</script>

<template>
  <div class="journey">
    <template v-for="(step, i) in steps" :key="step">
      <span v-if="i" class="arrow">→</span>
      <div class="card step">
        <b>{{ i + 1 }}. {{ step }}</b>
        <div class="tank" :style="{ background: tints[i] }"></div>
        <p v-for="m in plant.machines.filter((x) => x.step === step)" :key="m.name">{{ m.name }}: {{ m.on ? "working" : "stopped" }}</p>
      </div>
    </template>
  </div>
</template>

<style scoped>
.journey { display: flex; overflow-x: auto; }
.step { flex: 1; font-size: 14px; }
.arrow { align-self: center; color: sienna; font-size: 34px; }
.tank { height: 70px; margin-top: 10px; border: 3px solid white; border-top: 0; }
</style>
