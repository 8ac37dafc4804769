<template>
  <header>
    <h1>Oakmere Everyday Map</h1>
    <button v-if="room" @click="room = ''; errand = ''">Back to start</button>
  </header>
  <main>
    <template v-if="!room">
      <p>Find your way, get things done and tell the council what you think.</p>
      <div class="doors">
        <div class="door" @click="room = 'plan'"><h3>Town plan</h3><p>Look around the streets</p></div>
        <div class="door" @click="room = 'find'"><h3>Look things up</h3><p>Health, parking and culture listings</p></div>
        <div class="door" @click="room = 'help'"><h3>Handy help</h3><p>Everyday errands online</p></div>
        <div class="door" @click="room = 'join'"><h3>Get involved</h3><p>Back a neighbourhood plan</p></div>
        <div class="door" @click="room = 'speak'"><h3>Grievances and ideas</h3><p>Write to the council</p></div>
      </div>
    </template>

    <TownPlan v-if="room === 'plan'" />

    <div v-if="room === 'find'">
      <h2>Look things up</h2>
      <input v-model="word" placeholder="Name or street" />
      <select v-model="kind"><option value="">Every kind</option><option>Culture</option><option>Health</option><option>Parking</option></select>
      <ul><li v-for="p in found" :key="p.name"><b>{{ p.name }}</b> – {{ p.kind }}, {{ p.street }}, {{ p.hours }}</li></ul>
      <p v-if="!found.length">Nothing found.</p>
    </div>

    <div v-if="room === 'help'">
      <h2>Handy help</h2>
      <ul>
        <li v-for="e in ['Bulky rubbish pick-up', 'Resident parking pass', 'Home repair visit']" :key="e">{{ e }} <button @click="errand = e; reply = ''">Arrange</button></li>
      </ul>
      <form v-if="errand" class="drawer" @submit.prevent="reply = 'Online requests are coming soon.'">
        <h3>{{ errand }}</h3>
        <label>Your name <input name="resident" /></label>
        <label>Home address <input name="home" /></label>
        <button>Ask for it</button><button type="button" @click="errand = ''">Close</button>
        <p>{{ reply }}</p>
      </form>
    </div>

    <div v-if="room === 'join'">
      <h2>Get involved</h2>
      <ul>
        <li v-for="p in plans" :key="p.title">{{ p.title }} – {{ p.backers }} backers <button @click="back(p.title)">Back this</button></li>
      </ul>
    </div>

    <SpeakUp v-show="room === 'speak'" />
  </main>
</template>

<script>
import { places } from "./places";
import SpeakUp from "./SpeakUp.vue";
import TownPlan from "./TownPlan.vue";

export default {
  components: { SpeakUp, TownPlan },
  data: () => ({
    room: "", word: "", kind: "", errand: "", reply: "",
    plans: [
      { title: "Cycle lane on Linden Avenue", backers: 128 },
      { title: "Weekend street market", backers: 74 },
      { title: "Lights for the river walk", backers: 51 },
    ],
  }),
  computed: {
    found() {
      const word = this.word.trim().toLowerCase();
      return places.filter((p) => (!this.kind || p.kind === this.kind) && `${p.name} ${p.kind} ${p.street}`.toLowerCase().includes(word));
    },
  },
  methods: {
    back(title) {
      this.plans.find((p) => p.name === title).backers++;
    },
  },
};
</script>
