<script setup>
import { computed, ref } from 'vue';
import { db, donationsOf, isEligible, today, volume } from './store';
import DonorForm from './DonorForm.vue';

const props = defineProps({ donor: Object });
const emit = defineEmits(['close']);
const editing = ref(false);
const date = ref(today());
const ml = ref('');
const note = ref('');
const giftError = ref('');
const noteError = ref('');

const gifts = computed(() => donationsOf(props.donor));
const calls = computed(() => db.calls.filter((call) => call.donorId === props.donor.id));

function update(values) {
  Object.assign(props.donor, values);
  editing.value = false;
}

function record() {
  if (!(ml.value > 0)) giftError.value = 'Volume must be above zero.';
  else if (!date.value) giftError.value = 'Choose the date of the donation.';
  else {
    db.donations.push({ id: Date.now(), donorId: props.donor.id, date: date.value, ml: ml.value });
    giftError.value = '';
    ml.value = '';
  }
}

function logCall() {
  noteError.value = note.value ? '' : 'Write a note first.';
  if (!note.value) return;
  db.calls.push({ id: Date.now(), donorId: props.donor.id, date: today(), text: note.value });
  note.value = '';
}

function remove() {
  if (!confirm(`Remove ${props.donor.name} and their history?`)) return;
  const { id } = props.donor;
  db.donors = db.donors.filter((other) => other.id !== id);
  db.donations = db.donations.filter((gift) => gift.donorId !== id);
  db.calls = db.calls.filter((call) => call.donorId !== id);
  emit('close');
}
</script>

<template>
  <p><button class="ghost" @click="emit('close')">← All donors</button></p>
  <section class="box profile">
    <h2>{{ donor.name }}</h2>
    <p>Type {{ donor.type }} · {{ donor.email }} · {{ donor.town }}</p>
    <p><b>{{ isEligible(donor) ? 'Eligible to donate' : 'Resting after a recent donation' }}</b></p>
    <div class="line">
      <button class="ghost" @click="editing = true">Edit details</button>
      <button class="ghost" @click="remove">Remove donor</button>
    </div>
  </section>
  <div class="line">
    <section class="box gifts">
      <h3>Donations</h3>
      <p>Lifetime volume <b class="figure">{{ volume(gifts) }} ml</b></p>
      <ul><li v-for="gift in gifts" :key="gift.id">{{ gift.date }}: {{ gift.ml }} ml</li></ul>
      <form class="line" @submit.prevent="record">
        <input v-model="date" type="date" />
        <input v-model.number="ml" type="number" placeholder="Volume (ml)" style="width: 130px" />
        <button>Record</button>
      </form>
      <p v-if="giftError" class="warn">{{ giftError }}</p>
    </section>
    <section class="box calls">
      <h3>Call notes</h3>
      <ul><li v-for="call in calls" :key="call.id">{{ call.date }}: {{ call.text }}</li></ul>
      <form class="line" @submit.prevent="logCall">
        <input v-model.trim="note" placeholder="What was discussed?" />
        <button>Add note</button>
      </form>
      <p v-if="noteError" class="warn">{{ noteError }}</p>
    </section>
  </div>
  <DonorForm v-if="editing" :donor="donor" @save="update" @cancel="editing = false" />
</template>
