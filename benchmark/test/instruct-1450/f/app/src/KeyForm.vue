<template>
  <form class="block narrow" @submit.prevent="submit">
    <h2>{{ entry.id ? "Recut this key" : "Stow a new key" }}</h2>
    <label>Site or app <input v-model.trim="draft.site" name="site" /></label>
    <label>Account name <input v-model.trim="draft.account" name="account" /></label>
    <label>Password <input v-model="draft.password" name="password" autocomplete="off" /></label>
    <p class="bar">
      <button type="button" @click="draft.password = forge(16, ['upper', 'digits', 'symbols'])">Forge one for me</button>
      <span v-if="draft.password">{{ rate(draft.password).level }}</span>
    </p>
    <p v-if="warning" class="warn">{{ warning }}</p>
    <div class="bar"><button>Lock it in</button><button type="button" @click="$emit('leave')">Back to the cove</button></div>
  </form>
</template>

<script>
import { forge, rate } from "./secrets";

export default {
  props: ["entry"],
  emits: ["keep", "leave"],
  data() {
    return { draft: { site: "", account: "", password: "", ...this.entry }, warning: "" };
  },
  methods: {
    forge,
    rate,
    submit() {
      const empty = ["site", "account", "password"].filter((k) => !this.draft[k].trim());
      if (empty.length) this.warning = "Hold on, we still need: " + empty.join(", ");
      else this.$emit("keep", this.draft);
    },
  },
};
</script>
