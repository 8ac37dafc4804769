<script setup>
import { computed, ref } from 'vue'
import CtaSpecimens from './components/CtaSpecimens.vue'
import FormSpecimens from './components/FormSpecimens.vue'
import KeelModal from './components/KeelModal.vue'

const routes = { tokens: 'Design Tokens', ctas: 'CTAs', controls: 'Form Controls', nav: 'Nav Patterns', overlays: 'Overlays & Disclosure' }
const hash = ref(location.hash)
const route = computed(() => (routes[hash.value.slice(2)] ? hash.value.slice(2) : 'tokens'))
const flyout = ref(false)
const modal = ref(false)
const page = ref(1)
const guidance = ['Keep the nav rail to seven items or fewer.', 'Always mark the active route.', 'Reflow the rail below 640px.']
addEventListener('hashchange', () => { hash.value = location.hash; flyout.value = modal.value = false })
</script>

<template>
  <div class="shell">
    <div class="rail">
      <strong>Keel DS</strong>
      <nav><a v-for="(name, key) in routes" :key="key" :href="'#/' + key" :class="{ current: key === route }">{{ name }}</a></nav>
    </div>
    <main>
      <h1>{{ routes[route] }}</h1>
      <template v-if="route === 'tokens'">
        <p>Every Keel primitive draws on the same tokens.</p>
        <ul>
          <li>color.surface: baby blue #89CFF0</li>
          <li>color.primary: navy #000080</li>
          <li>font.body: Helvetica 16/24</li>
          <li>space.base: 16px</li>
          <li>breakpoint.compact: 640px</li>
        </ul>
      </template>
      <CtaSpecimens v-else-if="route === 'ctas'" />
      <FormSpecimens v-else-if="route === 'controls'" />
      <template v-else-if="route === 'nav'">
        <h2>Breadcrumb</h2>
        <p><a href="#/tokens">Design Tokens</a> › Nav Patterns</p>
        <h2>Flyout menu</h2>
        <button @click="flyout = !flyout">{{ flyout ? 'Collapse' : 'Expand' }} menu</button>
        <ul v-if="flyout">
          <li><a href="#/ctas">CTAs</a></li>
          <li><a href="#/controls">Form Controls</a></li>
        </ul>
        <h2>Pagination</h2>
        <p class="well">Guideline {{ page }} of 3: {{ guidance[page - 1] }}</p>
        <button :disabled="page === 1" @click="page--">Prev</button>
        <button :disabled="page === 3" @click="page++">Next</button>
      </template>
      <template v-else>
        <h2>Modal</h2>
        <button @click="modal = true">Launch modal</button>
        <h2>Accordion</h2>
        <details><summary>Affordance</summary><p>A control should look like what it does.</p></details>
        <details><summary>Progressive disclosure</summary><p>Reveal secondary content on demand.</p></details>
        <KeelModal v-if="modal" title="Modal specimen" @dismiss="modal = false">
          <p>The scrim blocks the page until this is dismissed.</p>
          <button @click="modal = false">Dismiss</button>
        </KeelModal>
      </template>
    </main>
  </div>
</template>
