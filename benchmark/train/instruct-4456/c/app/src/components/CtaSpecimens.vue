<script setup>
import { ref } from 'vue'
const clicks = ref(0)
const spec = ref(false)
const log = ref('No events fired.')
function increment() { clicks.value++; log.value = `Counter incremented to ${clicks.value}.` }
function reset() { clicks.value = 0; log.value = 'Counter reset to 0.' }
</script>

<template>
  <p>Button variants and their states.</p>
  <ul>
    <li>Primary: <button @click="increment">Increment counter</button></li>
    <li>Ghost: <button class="ghost" @click="reset">Reset counter</button></li>
    <li>Toggle: <button @click="spec = !spec">{{ spec ? 'Hide' : 'Show' }} redlines</button></li>
    <li>Disabled: <button disabled>Inert state</button></li>
  </ul>
  <p class="well">Counter: {{ clicks }}<br />{{ log }}</p>
  <p v-if="spec" class="well">Redlines: padding 8px 14px, 2px stroke, 16px label.</p>
</template>
