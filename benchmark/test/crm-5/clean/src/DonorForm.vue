<script setup>
import { reactive, ref } from 'vue';
import { db, TYPES } from './store';

const props = defineProps({ donor: Object });
const emit = defineEmits(['save', 'cancel']);
const draft = reactive({ name: '', email: '', town: '', type: 'O+', ...props.donor });
const error = ref('');

function submit() {
  if (!draft.name) error.value = 'A name is needed.';
  else if (!/^\S+@\S+\.\S+$/.test(draft.email)) error.value = 'Enter a valid email.';
  else if (db.donors.some((other) => other.id !== draft.id && other.email === draft.email)) error.value = 'That email is already enrolled.';
  else emit('save', { ...draft });
}
</script>

<template>
  <div class="shade">
    <form class="box" novalidate @submit.prevent="submit">
      <h2>{{ donor ? 'Update donor' : 'New donor' }}</h2>
      <label>Full name <input v-model.trim="draft.name" /></label>
      <label>Email <input v-model.trim="draft.email" type="email" /></label>
      <label>Town <input v-model.trim="draft.town" /></label>
      <label>Blood type <select v-model="draft.type"><option v-for="name in TYPES" :key="name">{{ name }}</option></select></label>
      <p v-if="error" class="warn">{{ error }}</p>
      <div class="line"><button>Save</button><button type="button" class="ghost" @click="emit('cancel')">Cancel</button></div>
    </form>
  </div>
</template>
