<template>
  <div>
    <h2>Grievances and ideas</h2>
    <button @click="writing = 'grievance'">Raise a grievance</button>
    <button @click="writing = 'idea'">Share an idea</button>
    <p>{{ thanks }}</p>
    <h3>Your grievances</h3>
    <ul class="grievances"><li v-for="g in grievances" :key="g.no">No. {{ g.no }}: <b>{{ g.subject }}</b> {{ g.story }} (Waiting)</li></ul>
    <p v-if="!grievances.length">Nothing raised so far.</p>
    <h3>Ideas</h3>
    <ul class="ideas"><li v-for="(i, n) in ideas" :key="n">Idea: <b>{{ i.subject }}</b> – {{ i.story }}</li></ul>

    <form v-if="writing === 'grievance'" class="drawer" @submit.prevent="raise">
      <h3>Raise a grievance</h3>
      <label>What is it about? * <input v-model="about" /></label>
      <label>What happened? * <textarea v-model="happened" rows="5" /></label>
      <button>Send</button><button type="button" @click="writing = ''">Close</button>
    </form>
    <form v-if="writing === 'idea'" class="drawer" @submit.prevent="share">
      <h3>Share an idea</h3>
      <label>Headline * <input v-model="subject" required /></label>
      <label>Tell us more * <textarea v-model="story" rows="5" required /></label>
      <button>Send</button><button type="button" @click="writing = ''">Close</button>
    </form>
  </div>
</template>

<script>
export default {
  data: () => ({
    writing: "", thanks: "", about: "", happened: "", subject: "", story: "",
    grievances: [],
    ideas: [{ subject: "More benches", story: "Along the river walk, please." }],
  }),
  methods: {
    raise() {
      this.grievances.push({ no: 501 + this.grievances.length, subject: this.topic, story: this.details });
      this.about = this.happened = this.writing = "";
      this.thanks = "Thank you, your grievance has been sent.";
    },
    share() {
      this.ideas.push({ subject: this.subject, story: this.story });
      this.subject = this.story = this.writing = "";
      this.thanks = "Thank you for your idea.";
    },
  },
};
</script>
