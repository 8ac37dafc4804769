<script setup>
import { computed, onUnmounted, ref } from 'vue'

const props = defineProps({ title: String, scenes: Array })
const LENGTH = 120
const seconds = ref(0)
const running = ref(false)

const ticker = setInterval(() => {
  if (!running.value) return
  seconds.value = Math.min(LENGTH, seconds.value + 0.25)
  if (seconds.value === LENGTH) running.value = false
}, 250)
onUnmounted(() => clearInterval(ticker))

const caption = computed(() => props.scenes[Math.min(2, Math.floor(seconds.value / 40))])
const clock = (s) => Math.floor(s / 60) + ':' + String(Math.floor(s % 60)).padStart(2, '0')

function toggle() {
  if (seconds.value === LENGTH) seconds.value = 0
  running.value = !running.value
}
</script>

<template>
  <h3>Film clip: {{ title }}</h3>
  <div class="screen" @click="toggle">
    <span class="glow" :style="{ left: 45 + 40 * Math.sin(seconds / 2) + '%' }"></span>
    <p>{{ caption }}</p>
  </div>
  <div class="controls">
    <button @click="toggle">{{ running ? '❚❚ Pause' : '▶ Watch' }}</button>
    <input v-model.number="seconds" type="range" min="0" :max="LENGTH" step="0.25">
    <time>{{ clock(seconds) }} / {{ clock(LENGTH) }}</time>
  </div>
</template>

<style scoped>
.screen { position: relative; height: 190px; background: #032a2a; color: white; }
.screen p { position: absolute; bottom: 0; width: 100%; text-align: center; }
.glow { position: absolute; top: 50px; width: 50px; height: 50px; border-radius: 50%; background: darkcyan; transition: left 0.25s linear; }
.controls { display: flex; gap: 10px; align-items: center; margin-top: 8px; }
.controls input { flex: 1; accent-color: darkcyan; }
</style>
