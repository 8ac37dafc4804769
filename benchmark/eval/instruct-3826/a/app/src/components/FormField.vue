<script setup>
defineProps({ id: String, label: String, error: String, touched: Boolean, placeholder: String, inputmode: String })
const model = defineModel()
defineEmits(['touch'])
</script>

<template>
  <div class="field" :class="{ bad: touched && error }">
    <label :for="id">{{ label }}</label>
    <input :id="id" v-model="model" :placeholder="placeholder" :inputmode="inputmode" @input="$emit('touch')" @blur="$emit('touch')" />
    <div class="hint">
      <span v-if="touched && error" class="prompt">{{ error }}</span>
      <span v-else-if="touched && model.trim()" class="good">✓ Looks good</span>
    </div>
  </div>
</template>
