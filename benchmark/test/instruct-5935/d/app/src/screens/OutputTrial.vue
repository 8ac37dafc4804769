<script setup>
import { ref } from "vue";
import { within } from "../plant";

const inflow = ref(2000), hours = ref(10), murk = ref(20);
const mistake = ref(""), outcome = ref(null);

function run() {
  outcome.value = null;
  if (!within(inflow.value, 1, 10000)) return (mistake.value = "Water in must be from 1 to 10000 m³/h.");
  if (!within(hours.value, 1, 168)) return (mistake.value = "Hours must be from 1 to 168.");
  if (!within(murk.value, 0, 1000)) return (mistake.value = "River cloudiness must be from 0 to 1000 NTU.");
  mistake.value = "";
  const load = inflow.value / 2400;
  const warnings = [];
  if (load > 1) warnings.push("Filter overload: more than 2400 m³/h may push dirt through the sand beds.");
  if (murk.value > 60) warnings.push("Filter clogging: the river is too muddy and the water may miss the 1 NTU limit.");
  outcome.value = { made: Math.round(inflow.value * hours.value * (0.96 - murk.value / 2000)), load: Math.round(load * 100), ntu: (0.1 + murk.value * load * 0.015).toFixed(2), warnings };
}
</script>

<template>
  <form class="card" novalidate @submit.prevent="run">
    <label>Water in (m³/h)<input v-model="inflow" name="inflow" type="number" /></label>
    <label>Hours<input v-model="hours" name="hours" type="number" /></label>
    <label>River cloudiness (NTU)<input v-model="murk" name="murk" type="number" /></label>
    <button>Try it</button>
  </form>
  <p v-if="mistake" class="mistake">{{ mistake }}</p>
  <template v-if="outcome">
    <div class="cards">
      <div class="card">Expected clean water<strong>{{ outcome.made }} m³</strong></div>
      <div class="card">Filter load<strong>{{ outcome.load }}%</strong></div>
      <div class="card">Cloudiness after cleaning<strong>{{ outcome.ntu }} NTU</strong></div>
    </div>
    <p v-for="w in outcome.warnings" :key="w" class="warning">{{ w }}</p>
    <p v-if="!outcome.warnings.length" class="fine">No trouble expected.</p>
  </template>
</template>
