<script setup>
import { ref } from 'vue'

const lat = ref('')
const lng = ref('')
const result = ref(null)

function dms(deg, plus, minus) {
  const hundredths = Math.round(Math.abs(deg) * 360000)
  const d = Math.floor(hundredths / 360000)
  const m = Math.floor((hundredths % 360000) / 6000)
  return `${d}° ${m}′ ${((hundredths % 6000) / 100).toFixed(2)}″ ${deg < 0 ? minus : plus}`
}
function convert() {
  result.value = { lat: dms(Number(lat.value), 'N', 'S'), lng: dms(Number(lng.value), 'E', 'W') }
}
</script>

<template>
  <div class="narrow">
    <form class="card" @submit.prevent="convert">
      <h2>Decimal → DMS</h2>
      <div class="row">
        <label>Lat <input v-model="lat" name="lat" placeholder="46.52"></label>
        <label>Lng <input v-model="lng" name="lng" placeholder="6.62"></label>
        <button>Go</button>
      </div>
    </form>
    <div v-if="result" class="card result"><h2>Result</h2>Lat: {{ result.lat }}<br>Lng: {{ result.lng }}</div>
  </div>
</template>
