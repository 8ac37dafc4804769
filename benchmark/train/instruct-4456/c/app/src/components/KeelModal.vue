<script setup>
defineProps(['title'])
defineEmits(['dismiss'])
</script>

<template>
  <div class="scrim" @click.self="$emit('dismiss')">
    <div class="modal" role="dialog"><h2>{{ title }}</h2><slot /></div>
  </div>
</template>
