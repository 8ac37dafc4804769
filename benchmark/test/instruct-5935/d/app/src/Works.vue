<script setup>
import { shallowRef } from "vue";
import RightNow from "./screens/RightNow.vue";
import Journey from "./screens/Journey.vue";
import OutputTrial from "./screens/OutputTrial.vue";
import PipeTrial from "./screens/PipeTrial.vue";

const screens = [
  { title: "Plant right now", about: "Live water readings, output and machines", is: RightNow },
  { title: "The water's journey", about: "Each cleaning step from river to tap", is: Journey },
  { title: "Output what-if", about: "Try settings and see how much water you get", is: OutputTrial },
  { title: "Pipes what-if", about: "Try pump and valve settings safely", is: PipeTrial },
];
const shown = shallowRef(null);
</script>

<template>
  <header><b>Alder Creek Waterworks</b><button v-if="shown" @click="shown = null">Back to start</button></header>
  <main>
    <h1>{{ shown ? shown.title : "Keep an eye on the plant" }}</h1>
    <component :is="shown.is" v-if="shown" />
    <div v-else class="cards">
      <button v-for="s in screens" :key="s.title" class="card door" @click="shown = s"><h2>{{ s.title }}</h2>{{ s.about }}</button>
    </div>
  </main>
</template>

<style>
body { margin: 0; background: #efdecd; color: #3a1d0c; font-family: Tahoma, sans-serif; }
header { display: flex; justify-content: space-between; align-items: center; height: 56px; padding: 0 20px; background: sienna; color: white; }
main { padding: 0 20px 20px; }
button { padding: 6px 12px; border: 1px solid white; background: sienna; color: white; font: inherit; cursor: pointer; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(250px, 1fr)); gap: 12px; margin-bottom: 12px; }
.card { padding: 14px; background: sienna; color: white; }
.card strong { display: block; font-size: 22px; }
.card p { margin: 8px 0; }
.door { padding: 20px 20px 40px; border: 0; text-align: left; }
form.card { display: flex; flex-wrap: wrap; align-items: end; gap: 16px; margin-bottom: 12px; }
input { display: block; margin-top: 4px; padding: 6px; }
.warning, .mistake { padding: 10px; border: 2px solid darkred; background: #ffe3dc; color: darkred; }
.fine { padding: 10px; border: 2px solid darkgreen; color: darkgreen; }
</style>
