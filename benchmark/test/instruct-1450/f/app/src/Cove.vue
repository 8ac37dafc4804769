<template>
  <header>
    <h1>⚓ Keycove</h1>
    <template v-if="keeper"><span>Welcome aboard, {{ keeper }}</span><button @click="setKeeper('')">Lock up and leave</button></template>
  </header>

  <form v-if="!keeper" class="block narrow" @submit.prevent="board">
    <h2>A safe harbour for your passwords</h2>
    <label>Username <input v-model.trim="login.name" name="username" /></label>
    <label>Master password <input v-model="login.master" type="password" /></label>
    <p v-if="refused" class="warn">That username and password don't fit the lock.</p>
    <button>Unlock my cove</button>
    <p>Demo keepers: isla / Harbour#26 and finn / Lantern#26</p>
  </form>

  <KeyForm v-else-if="editing" :entry="editing" @keep="keep" @leave="editing = null" />

  <main v-else>
    <section class="block">
      <h2>Your keyring</h2>
      <div class="bar">
        <input v-model.trim="needle" class="grow" type="search" placeholder="Scan the horizon for a site or account" />
        <button @click="editing = {}">+ Stow a key</button>
      </div>
      <table>
        <thead><tr><th>Site</th><th>Account</th><th>Password</th><th>Strength</th><th></th></tr></thead>
        <tbody>
          <tr v-for="k in visible" :key="k.id">
            <td>{{ k.site }}</td>
            <td>{{ k.account }}</td>
            <td><code>{{ peeked[k.id] ? k.password : "••••••••" }}</code></td>
            <td>{{ rate(k.password).level }}</td>
            <td>
              <button @click="peeked[k.id] = !peeked[k.id]">{{ peeked[k.id] ? "Cover" : "Peek" }}</button>
              <button @click="editing = k">Recut</button>
              <button @click="toss(k)">Toss overboard</button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="!visible.length">No keys in sight.</p>
    </section>

    <section class="block">
      <h2>The password forge</h2>
      <div class="bar">
        <label>Length <select v-model="length"><option v-for="n in [12, 14, 16, 20, 24, 32]" :key="n" :value="n">{{ n }}</option></select></label>
        <label><input v-model="extras" type="checkbox" value="upper" /> Capitals</label>
        <label><input v-model="extras" type="checkbox" value="digits" /> Digits</label>
        <label><input v-model="extras" type="checkbox" value="symbols" /> Symbols</label>
        <button @click="forged = forge(length, extras)">Forge a password</button>
      </div>
      <output v-if="forged">{{ forged }}</output>
    </section>

    <section class="block">
      <h2>Will it hold water?</h2>
      <div class="bar"><input id="trial" v-model="trial" class="grow" placeholder="Type a password to test its strength" /></div>
      <p v-if="trial" class="verdict"><b>{{ rate(trial).level }}.</b> {{ rate(trial).tip }}</p>
    </section>
  </main>
</template>

<script>
import KeyForm from "./KeyForm.vue";
import { forge, rate } from "./secrets";

const MASTERS = new Map([["isla", "Harbour#26"], ["finn", "Lantern#26"]]);
const STARTER = [
  { id: 1, owner: "isla", site: "Pigeon Mail", account: "isla@pigeon.example", password: "T1de&Tempest-92" },
  { id: 2, owner: "isla", site: "Oakleaf Bank", account: "imorven", password: "Gull7rocks" },
  { id: 3, owner: "isla", site: "Reelbox", account: "moviefan88", password: "123456" },
  { id: 4, owner: "finn", site: "Trailmap", account: "finn.walks", password: "North!Ridge-404" },
];

export default {
  components: { KeyForm },
  data: () => ({
    keeper: sessionStorage.getItem("keycove:keeper") || "",
    keys: JSON.parse(localStorage.getItem("keycove:keys")) || STARTER,
    login: { name: "", master: "" },
    refused: false, editing: null, needle: "", peeked: {},
    length: 16, extras: ["upper", "digits", "symbols"], forged: "", trial: "",
  }),
  computed: {
    visible() {
      return this.keys.filter((k) => k.owner === this.keeper && `${k.site} ${k.account}`.toLowerCase().includes(this.needle.toLowerCase()));
    },
  },
  watch: {
    keys(list) { localStorage.setItem("keycove:keys", JSON.stringify(list)); },
  },
  methods: {
    forge,
    rate,
    setKeeper(name) {
      sessionStorage.setItem("keycove:keeper", name);
      Object.assign(this, { keeper: name, editing: null, needle: "", peeked: {}, forged: "", trial: "", login: { name: "", master: "" } });
    },
    board() {
      const name = this.login.name.toLowerCase();
      this.refused = MASTERS.get(name) !== this.login.master;
      if (!this.refused) this.setKeeper(name);
    },
    keep(draft) {
      this.keys = draft.id ? this.keys.map((k) => (k.id === draft.id ? draft : k)) : [...this.keys, { ...draft, id: Date.now(), owner: this.keeper }];
      this.editing = null;
      this.needle = "";
    },
    toss(key) {
      if (confirm(`Delete the key for ${key.site}?`)) this.keys = this.keys.filter((k) => k.id !== key.id);
    },
  },
};
</script>
