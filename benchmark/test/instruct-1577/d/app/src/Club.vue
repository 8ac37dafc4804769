<template>
  <aside class="side">
    <h2>Wang Ruichang<br /><small>Lantern Club</small></h2>
    <a v-for="p in pages" :key="p" href="#" :class="{ on: page === p }" @click.prevent="page = p; panel = ''">{{ p }}</a>
    <div v-if="club.me" class="who">Signed in as {{ club.me }} <button @click="signOut">Sign out</button></div>
    <div v-else class="who"><button @click="show('signin')">Sign in</button></div>
  </aside>

  <main>
    <h1>{{ page }}</h1>
    <div v-if="page === 'Filmography'" class="cards">
      <article v-for="w in works" :key="w.title"><h3>{{ w.title }}</h3><small>{{ w.kind }} · {{ w.year }} · as {{ w.role }}</small><p>{{ w.about }}</p></article>
    </div>
    <Gallery v-else-if="page === 'Drama stills'" :items="stills" />
    <Gallery v-else-if="page === 'Portrait sessions'" :items="portraits" />
    <template v-else-if="page === 'Fan album'">
      <p><button @click="show('snap')">Add a picture</button></p>
      <Gallery :items="club.snaps" />
    </template>
    <template v-else-if="page === 'Forum'">
      <p><button @click="show('new')">Start a thread</button></p>
      <div class="cards">
        <article v-for="t in club.threads" :key="t.id">
          <h3>{{ t.title }}</h3><p>{{ t.text }}</p><p><small>by {{ t.by }} · Answers: {{ t.answers.length }}</small></p>
          <button @click="openId = t.id; show('thread')">Join in</button>
        </article>
      </div>
    </template>
    <p v-else-if="!club.me">Sign in to see your own corner.</p>
    <template v-else>
      <h2 class="figures">{{ club.me }} · Threads: {{ myThreads.length }} · Answers: {{ myAnswers.length }} · Pictures: {{ mySnaps.length }}</h2>
      <div class="cards">
        <article v-for="t in myThreads" :key="t.id"><small>Your thread</small><h3>{{ t.title }}</h3>{{ t.text }}</article>
        <article v-for="(a, i) in myAnswers" :key="i"><small>Your answer in {{ a.title }}</small><p>{{ a.text }}</p></article>
      </div>
      <Gallery :items="mySnaps" />
    </template>
  </main>

  <div v-if="panel" class="drawer">
    <button class="x" title="Close" @click="panel = ''">×</button>
    <template v-if="panel === 'thread'">
      <h2>{{ thread.title }}</h2>
      <p>{{ thread.by }}: {{ thread.text }}</p>
      <p v-for="(a, i) in thread.answers" :key="i" class="answer"><b>{{ a.by }}</b> {{ a.text }}</p>
    </template>
    <form v-if="!club.me" @submit.prevent="signIn">
      <h2>Sign in to take part</h2>
      <label>Nickname <input v-model.trim="form.name" name="nickname" /></label>
      <label>Password <input v-model="form.password" type="password" /></label>
      <button>Let me in</button> <button type="button" @click="join">Join as a new fan</button>
      <p>Try moonfan with the password lantern1.</p>
    </form>
    <form v-else-if="panel === 'thread'" @submit.prevent="answer">
      <textarea v-model.trim="form.text" placeholder="Write an answer"></textarea>
      <button>Send answer</button>
    </form>
    <form v-else-if="panel === 'new'" @submit.prevent="startThread">
      <h2>New thread</h2>
      <label>Subject <input v-model.trim="form.title" /></label>
      <label>Message <textarea v-model.trim="form.text"></textarea></label>
      <button>Post it</button>
    </form>
    <form v-else @submit.prevent="shareSnap">
      <h2>New picture</h2>
      <label>Picture <input type="file" accept="image/*" @change="readPicture" /></label>
      <img v-if="form.src" :src="form.src" alt="Preview" />
      <label>Caption <input v-model.trim="form.title" name="caption" /></label>
      <button>Post it</button>
    </form>
    <p class="oops">{{ oops }}</p>
  </div>
</template>

<script>
import Gallery from "./Gallery.vue";
import { works, stills, portraits, seed } from "./catalogue";

export default {
  components: { Gallery },
  data: () => ({
    works, stills, portraits,
    pages: ["Filmography", "Drama stills", "Portrait sessions", "Fan album", "Forum", "My corner"],
    club: JSON.parse(localStorage.getItem("lantern-club")) ?? seed,
    page: "Filmography", panel: "", openId: 0, form: {}, oops: "",
  }),
  computed: {
    thread() { return this.club.threads.find((t) => t.id === this.openId); },
    myThreads() { return this.club.threads.filter((t) => t.by === this.club.me); },
    mySnaps() { return this.club.snaps.filter((s) => s.by === this.club.me); },
    myAnswers() { return this.club.threads.flatMap((t) => t.answers.filter((a) => a.by === this.club.me).map((a) => ({ ...a, title: t.title }))); },
  },
  watch: {
    club: { deep: true, handler(value) { localStorage.setItem("lantern-club", JSON.stringify(value)); } },
  },
  methods: {
    show(panel) { this.panel = panel; this.form = {}; this.oops = ""; },
    signOut() { this.club.me = ""; this.show(""); },
    signIn() {
      if (!this.club.members.some((m) => m.name === this.form.name && m.password === this.form.password)) return (this.oops = "Nickname or password not recognised.");
      this.club.me = this.form.name;
      this.show(this.panel === "signin" ? "" : this.panel);
    },
    join() {
      const { name, password } = this.form;
      if (!name || !password) return (this.oops = "Choose a nickname and a password.");
      if (["jadeleaf", "riverkid", ...this.club.members.map((m) => m.name)].includes(name)) return (this.oops = "That nickname is taken.");
      this.club.members.push({ name, password });
      this.signIn();
    },
    startThread() {
      if (!this.form.title || !this.form.text) return (this.oops = "A thread needs a subject and a message.");
      this.club.threads.unshift({ id: this.club.threads.length + 1, by: this.club.me, ...this.form, answers: [] });
      this.show("");
    },
    answer() {
      if (!this.form.text) return (this.oops = "Write something first.");
      this.thread.answers.push({ by: this.club.me, text: this.form.text });
      this.show("thread");
    },
    async readPicture(event) {
      this.form.src = this.oops = "";
      try {
        const bitmap = await createImageBitmap(event.target.files[0]);
        const scale = Math.min(1, 640 / Math.max(bitmap.width, bitmap.height));
        const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
        canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
        this.form.src = canvas.toDataURL("image/webp", 0.8);
      } catch {
        this.oops = "That file could not be read as a picture.";
      }
    },
    shareSnap() {
      if (!this.form.src) return (this.oops = "Choose a picture first.");
      this.club.snaps.unshift({ by: this.club.me, caption: this.form.title || "Untitled", src: this.form.src });
      this.show("");
    },
  },
};
</script>
