<script setup>
defineProps({ title: String, action: { type: String, default: 'Save' }, error: String })
defineEmits(['ok', 'close'])
</script>

<template>
  <div class="shade">
    <form class="card narrow" role="dialog" novalidate @submit.prevent="$emit('ok')">
      <h2>{{ title }}</h2>
      <slot />
      <p v-if="error" class="error">{{ error }}</p>
      <button>{{ action }}</button> <button type="button" class="quiet" @click="$emit('close')">Close</button>
    </form>
  </div>
</template>
