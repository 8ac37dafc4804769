<script setup>
defineProps({ title: String, action: String, error: String })
defineEmits(['save', 'close'])
</script>

<template>
  <div class="modal d-block" style="background: #0007">
    <div class="modal-dialog modal-dialog-centered">
      <form class="modal-content" novalidate @submit.prevent="$emit('save')">
        <div class="modal-header">
          <h5 class="modal-title">{{ title }}</h5>
          <button type="button" class="btn-close" @click="$emit('close')" />
        </div>
        <div class="modal-body">
          <slot />
          <div v-if="error" class="text-danger mt-2">{{ error }}</div>
        </div>
        <div class="modal-footer">
          <button type="button" class="btn btn-light" @click="$emit('close')">Cancel</button>
          <button class="btn btn-primary">{{ action }}</button>
        </div>
      </form>
    </div>
  </div>
</template>
