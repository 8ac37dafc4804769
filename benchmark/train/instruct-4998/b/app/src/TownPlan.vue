<template>
  <h2>Town plan</h2>
  <button @click="closer(0.25)">Closer +</button>
  <button @click="closer(-0.25)">Further −</button>
  <button @click="slide(-40)">Go west</button>
  <button @click="slide(40)">Go east</button>
  <svg :viewBox="frame">
    <path d="M0 320Q220 200 620 330" fill="none" stroke="#9cc7e0" stroke-width="18" />
    <path d="M0 125H620M0 215H620M220 0V340M400 0V340" stroke="#fff" stroke-width="9" />
    <g v-for="p in places" :key="p.name" @click="show(p)">
      <circle :cx="p.x" :cy="p.y" r="10" fill="goldenrod" stroke="#5c4400" />
      <text :x="p.x" :y="p.y + 23" font-size="11" text-anchor="middle">{{ p.name }}</text>
    </g>
  </svg>
  <div v-if="spot" class="drawer">
    <h3>{{ spot.name }}</h3>
    <p>{{ spot.kind }}</p>
    <p>{{ spot.street }}</p>
    <p>Open {{ spot.hours }}</p>
    <button @click="spot = null">Close</button>
  </div>
</template>

<script>
import { places } from "./places";
const view = { scale: 1, left: 0 };

export default {
  data: () => ({ places, spot: null }),
  computed: {
    frame: () => `${view.left} 0 ${620 / view.scale} ${340 / view.scale}`,
  },
  methods: {
    closer(step) { view.scale = Math.max(0.5, view.scale + step); },
    slide(step) { view.left += step; },
    show(place) { this.spot = places.find((p) => p.id === place.id); },
  },
};
</script>
