<script setup>
import { computed, ref } from 'vue'
import ClipPlayer from './components/ClipPlayer.vue'
import pieces from './pieces'

const words = ref('')
const opened = ref(null)
const found = computed(() => {
  const parts = words.value.toLowerCase().trim().split(/\s+/)
  return pieces.filter((p) => parts.every((w) => `${p.name} ${p.origin} ${p.period}`.toLowerCase().includes(w)))
})
</script>

<template>
  <header>
    <h1>Wexmoor Museum of Cultural History</h1>
    <a href="#welcome">Welcome</a> <a href="#collection">On display</a> <a href="#visit">Plan a visit</a>
  </header>
  <main>
    <section id="welcome">
      <h2>Four thousand years of everyday life</h2>
      <p>Look through the pieces on display, read their stories and watch a short film about each.</p>
    </section>
    <section id="collection">
      <h2>On display</h2>
      <input v-model="words" class="finder" placeholder="Find a piece by name, place or period">
      <button v-if="words" @click="words = ''">Show everything</button>
      <ul>
        <li v-for="p in found" :key="p.name">
          <img :src="'/photos/' + p.photo" :alt="p.name" width="110" height="80">
          <div><strong>{{ p.name }}</strong><br>{{ p.period }}, {{ p.origin }}</div>
          <button @click="opened = p">Read more</button>
        </li>
      </ul>
      <p v-if="!found.length">Nothing found for “{{ words }}”.</p>
    </section>
    <section id="visit">
      <h2>Plan a visit</h2>
      <p>3 Abbey Green, Wexmoor. Tuesday to Sunday, 10:00 to 17:00. Entry is free.</p>
    </section>
  </main>
  <template v-if="opened">
    <div class="shade" @click="opened = null"></div>
    <aside>
      <button class="close" @click="opened = null">Close</button>
      <h2>{{ opened.name }}</h2>
      <img :src="'/photos/' + opened.photo" :alt="opened.name" width="300" height="170">
      <p><b>Period:</b> {{ opened.period }} <b>Place:</b> {{ opened.origin }}</p>
      <p>{{ opened.story }}</p>
      <ClipPlayer :key="opened.name" :title="opened.clip" :scenes="opened.scenes" />
    </aside>
  </template>
</template>

<style>
body { margin: 0; background: #f2f0e6; color: #1d2b2b; font: 16px/1.45 Verdana, sans-serif; }
header { padding: 12px 30px 20px; background: darkcyan; color: white; }
header a { margin-right: 16px; color: white; }
main { max-width: 780px; padding: 0 30px 40px; }
h2, h3, strong { color: darkcyan; }
button { padding: 8px 12px; border: none; background: darkcyan; color: white; cursor: pointer; }
.finder { width: 300px; margin-right: 8px; padding: 7px; border: 1px solid darkcyan; }
ul { padding: 0; }
li { display: flex; gap: 16px; align-items: center; padding: 8px 0; border-bottom: 1px solid darkcyan; }
li div { flex: 1; }
img { font-size: 11px; }
.shade { position: fixed; inset: 0; background: rgba(0, 0, 0, 0.35); }
aside { position: fixed; top: 0; right: 0; bottom: 0; width: min(440px, 85vw); padding: 20px; overflow: auto; background: #f2f0e6; border-left: 6px solid darkcyan; }
.close { float: right; }
</style>
