<script setup>
import { ref } from 'vue';
import Materials from './Materials.vue';
import Purchasing from './Purchasing.vue';
import Production from './Production.vue';
import { notice } from './store.js';

const tabs = { Materials, Purchasing, Production };
const tab = ref('Materials');
function go(name) {
  tab.value = name;
  notice.value = null;
}
</script>

<template>
  <nav class="top">
    <strong>Wick &amp; Ledger</strong>
    <a v-for="(_, name) in tabs" :key="name" href="#" :class="{ current: tab === name }" @click.prevent="go(name)">{{ name }}</a>
  </nav>
  <main>
    <h1>{{ tab }}</h1>
    <p v-if="notice" class="notice" :class="{ stop: notice.stop }">{{ notice.text }}</p>
    <component :is="tabs[tab]" />
  </main>
</template>
