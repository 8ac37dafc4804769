<script setup>
import { computed, ref } from 'vue';
import { db, TYPES, isEligible, lastDonation } from './store';
import DonorForm from './DonorForm.vue';

defineEmits(['open']);
const query = ref('');
const type = ref('');
const adding = ref(false);

const shown = computed(() =>
  db.donors
    .filter((donor) => donor.name.toLowerCase().includes(query.value.trim().toLowerCase()))
    .filter((donor) => !type.value || donor.type === type.value),
);

function add(values) {
  db.donors.push({ ...values, id: Date.now() });
  adding.value = false;
  query.value = '';
  type.value = '';
}
</script>

<template>
  <h1>Donors</h1>
  <div class="line">
    <input v-model="query" placeholder="Find a donor by name" />
    <select v-model="type">
      <option value="">Any blood type</option>
      <option v-for="name in TYPES" :key="name">{{ name }}</option>
    </select>
    <button @click="adding = true">Enrol donor</button>
  </div>
  <table class="donors">
    <thead><tr><th>Name</th><th>Email</th><th>Blood type</th><th>Last donation</th><th>Status</th></tr></thead>
    <tbody>
      <tr v-for="donor in shown" :key="donor.id" @click="$emit('open', donor)">
        <td><b>{{ donor.name }}</b></td>
        <td>{{ donor.email }}</td>
        <td>{{ donor.type }}</td>
        <td>{{ lastDonation(donor) || 'Never' }}</td>
        <td :class="{ eligible: isEligible(donor) }">{{ isEligible(donor) ? 'Eligible' : 'Resting' }}</td>
      </tr>
    </tbody>
  </table>
  <p v-if="!shown.length">No donors match.</p>
  <DonorForm v-if="adding" @save="add" @cancel="adding = false" />
</template>
