<script setup>
import { ref } from "vue";
import { within } from "../plant";

const pump = ref(70), valve = ref(80), leak = ref(false);
const mistake = ref(""), outcome = ref(null);

function run() {
  const ok = within(pump.value, 0, 100) && within(valve.value, 0, 100);
  mistake.value = ok ? "" : "Pump speed and valve opening must each be from 0 to 100.";
  if (!ok) return (outcome.value = null);
  const loss = leak.value ? 0.7 : 1;
  const flow = Math.round(0.3 * pump.value * valve.value * loss);
  const bar = pump.value * (0.1 - valve.value * 0.0006) * loss;
  const warnings = [];
  if (bar > 6) warnings.push("Burst risk: pressure is above 6 bar. Open the valve or slow the pump.");
  if (pump.value > 90) warnings.push("Pump overload: the motor may overheat above 90% speed.");
  if (leak.value) warnings.push("Leak: 30% of the water is lost and dirt may enter the main.");
  if (flow < 300) warnings.push("Supply shortage: too little water reaches town.");
  outcome.value = { flow, bar: bar.toFixed(2), warnings };
}
</script>

<template>
  <form class="card" novalidate @submit.prevent="run">
    <label>Pump speed (%)<input v-model="pump" name="pump" type="number" /></label>
    <label>Valve opening (%)<input v-model="valve" name="valve" type="number" /></label>
    <label>Pretend there is a leak<input v-model="leak" type="checkbox" /></label>
    <button>Try it</button>
  </form>
  <p v-if="mistake" class="mistake">{{ mistake }}</p>
  <template v-if="outcome">
    <div class="cards">
      <div class="card">Flow<strong>{{ outcome.flow }} m³/h</strong><meter max="3000" :value="outcome.flow" /></div>
      <div class="card">Pressure<strong>{{ outcome.bar }} bar</strong><meter max="10" high="6" :value="outcome.bar" /></div>
    </div>
    <p v-for="w in outcome.warnings" :key="w" class="warning">{{ w }}</p>
    <p v-if="!outcome.warnings.length" class="fine">No trouble expected.</p>
  </template>
</template>
