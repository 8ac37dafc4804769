<script setup>
import { ref, watch } from 'vue'

const NORTH = 46.55, WEST = 6.58, STEP = 0.0001
const picked = ref(null)
const label = ref('')
const markers = ref(JSON.parse(localStorage.getItem('pinlet:markers') || '[]'))
watch(markers, v => localStorage.setItem('pinlet:markers', JSON.stringify(v)), { deep: true })

const place = p => `translate(${(p.lng - WEST) / STEP} ${(NORTH - p.lat) / STEP})`
const coords = p => `${p.lat.toFixed(4)}, ${p.lng.toFixed(4)}`

function pick(e) {
  const at = new DOMPoint(e.clientX, e.clientY).matrixTransform(e.currentTarget.getScreenCTM().inverse())
  picked.value = { lat: NORTH - at.y * STEP, lng: WEST + at.x * STEP }
}
function mark() {
  const id = (markers.value.at(-1)?.id ?? 0) + 1
  markers.value.push({ id, name: label.value.trim() || `Pin ${id}`, ...picked.value })
  label.value = ''
}
</script>

<template>
  <div class="split">
    <svg class="map" viewBox="0 0 800 600" @click="pick">
      <rect width="800" height="600" fill="#eef1ea" />
      <path d="M0 120H800M0 300H800M160 0V600M420 0V600M650 0V600M0 420L800 40" stroke="#fff" stroke-width="14" />
      <path d="M0 480Q250 410 450 490T800 470V600H0Z" fill="#a5cdf2" />
      <rect class="park" x="200" y="160" width="160" height="100" rx="18" fill="#bfe0b4" />
      <rect class="town" x="480" y="330" width="140" height="90" rx="8" fill="#e6d8c3" />
      <g font-size="15" fill="#667" text-anchor="middle" pointer-events="none">
        <text x="280" y="190">Larch Park</text><text x="550" y="355">Old Town</text>
        <text x="380" y="555">Lake Verrin</text><text x="540" y="70">North Station</text>
      </g>
      <g v-if="picked" class="cursor" :transform="place(picked)"><circle r="11" fill="#ff980055" stroke="#f57c00" stroke-width="3" /></g>
      <g v-for="m in markers" :key="m.id" class="pin" :transform="place(m)">
        <path d="M0 0L-10-19A12 12 0 1 1 10-19Z" fill="royalblue" /><circle cy="-25" r="4" fill="#fff" />
        <text x="16" y="-20" font-weight="600">{{ m.name }}</text>
      </g>
    </svg>
    <aside>
      <form class="card" @submit.prevent="mark">
        <h2>Point</h2>
        <p class="point">{{ picked ? coords(picked) : 'Click the map' }}</p>
        <div class="row"><input v-model="label" placeholder="Label (optional)"><button :disabled="!picked">Mark</button></div>
      </form>
      <h2>Markers ({{ markers.length }})</h2>
      <div v-for="(m, i) in markers" :key="m.id" class="card saved">
        <div><b>{{ m.name }}</b><br>{{ coords(m) }}</div>
        <button title="Delete" @click="markers.splice(i, 1)">✕</button>
      </div>
    </aside>
  </div>
</template>
