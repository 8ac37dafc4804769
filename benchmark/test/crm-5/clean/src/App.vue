<script setup>
import { ref } from 'vue';
import { db, TYPES, donationsOf, isEligible, volume } from './store';
import DonorList from './DonorList.vue';
import DonorProfile from './DonorProfile.vue';

const page = ref('Donors');
const current = ref(null);
const email = ref('');
const password = ref('');
const error = ref('');

function signIn() {
  const valid = email.value.trim() === 'staff@example.com' && password.value === 'lifeline1';
  error.value = valid ? '' : 'Email or password is incorrect.';
  db.signedIn = valid;
  password.value = '';
}

function go(name) {
  page.value = name;
  current.value = null;
}

const ofType = (type) => db.donors.filter((donor) => donor.type === type);
</script>

<template>
  <form v-if="!db.signedIn" class="box login" @submit.prevent="signIn">
    <h2>Lifeline Desk</h2>
    <label>Work email <input v-model="email" type="email" /></label>
    <label>Password <input v-model="password" type="password" /></label>
    <p v-if="error" class="warn">{{ error }}</p>
    <button>Sign in</button>
    <p><small>Demo account: staff@example.com / lifeline1</small></p>
  </form>
  <template v-else>
    <header>
      <b>Lifeline Desk</b>
      <a v-for="name in ['Donors', 'Overview']" :key="name" :class="{ on: page === name }" @click="go(name)">{{ name }}</a>
      <button @click="db.signedIn = false">Sign out</button>
    </header>
    <main>
      <DonorProfile v-if="current" :donor="current" @close="current = null" />
      <DonorList v-else-if="page === 'Donors'" @open="current = $event" />
      <template v-else>
        <h1>Overview</h1>
        <div class="line">
          <div class="box">Registered donors <b class="figure">{{ db.donors.length }}</b></div>
          <div class="box">Eligible today <b class="figure">{{ db.donors.filter(isEligible).length }}</b></div>
          <div class="box">Total collected <b class="figure">{{ volume(db.donations) }} ml</b></div>
        </div>
        <table>
          <thead><tr><th>Blood type</th><th>Donors</th><th>Collected (ml)</th></tr></thead>
          <tbody>
            <tr v-for="type in TYPES" :key="type">
              <td>{{ type }}</td>
              <td>{{ ofType(type).length }}</td>
              <td>{{ volume(ofType(type).flatMap(donationsOf)) }}</td>
            </tr>
          </tbody>
        </table>
      </template>
    </main>
  </template>
</template>
