<script setup>
import { computed, reactive, ref, watchEffect } from 'vue'
import Vetting from './components/Vetting.vue'
import { draftChapters, findSources } from './assistant'

const sample = { id: 1, title: 'The Patient Bakery', premise: 'Slow growth builds a shop that lasts', thoughts: 'pricing with pride, hiring neighbours', stage: 'In progress', sources: [] }
const books = ref(JSON.parse(localStorage.getItem('quill.books')) ?? [{ ...sample, chapters: draftChapters(sample) }])
watchEffect(() => localStorage.setItem('quill.books', JSON.stringify(books.value)))

const rooms = ['Bookshelf', 'Chapters', 'Background reading', 'Fact and copy check', 'Full text']
const room = ref(rooms[0])
const bookId = ref(books.value.at(-1).id)
const book = computed(() => books.value.find((b) => b.id === bookId.value))
const session = reactive({ author: null })
const { author } = session
const drawer = ref('')
const problem = ref('')
const toast = ref('')
const topic = ref('')
const pitch = reactive({ title: '', premise: '', thoughts: '' })
const account = reactive({ email: 'elena@quill.example', password: 'firstdraft' })

const fullText = computed(() => [book.value.title, ...book.value.chapters.map((c, n) => `${n + 1}. ${c.heading}\n${c.text ?? ''}`)].join('\n\n'))

function say(message) {
  toast.value = message
  setTimeout(() => (toast.value = ''), 3000)
}
function slide(which) {
  problem.value = ''
  drawer.value = which
}
function signIn() {
  if (account.email !== 'elena@quill.example' || account.password !== 'firstdraft') return (problem.value = 'Those details are not right.')
  session.author = 'Elena Marsh'
  slide('')
}
function begin() {
  if (!pitch.title || !pitch.premise) return (problem.value = 'Please give the book a title and a premise.')
  bookId.value = books.value.length + 1
  books.value.push({ ...pitch, id: bookId.value, stage: 'In progress', chapters: [], sources: [] })
  Object.assign(pitch, { title: '', premise: '', thoughts: '' })
  slide('')
}
function draft() {
  book.value.chapters = draftChapters(book.value)
  say('Chapters drafted and saved.')
}
function dig() {
  if (!topic.value) return say('Type a subject first.')
  book.value.sources = findSources(topic.value)
}
function release(b) {
  say(b.chapters.length ? 'Off to the printers!' : 'Draft some chapters first.')
}
</script>

<template>
  <div class="shell">
    <nav class="rail">
      <h1>✒ Founder's Quill</h1>
      <button v-for="r in rooms" :key="r" :class="{ here: room === r }" @click="room = r">{{ r }}</button>
      <div class="me">
        <span>{{ author ?? 'Visitor' }}</span>
        <button v-if="!author" @click="slide('signin')">Sign in</button>
      </div>
    </nav>
    <main>
      <div class="top">
        <h2>{{ room }}</h2>
        <button v-if="room === 'Bookshelf'" @click="slide('pitch')">Start a book</button>
        <label v-else>Working on
          <select v-model="bookId"><option v-for="b in books" :key="b.id" :value="b.id">{{ b.title }}</option></select>
        </label>
      </div>
      <section class="panel">
        <ul v-if="room === 'Bookshelf'">
          <li v-for="b in books" :key="b.id">
            <span class="pill">{{ b.stage }}</span>
            <h3>{{ b.title }}</h3>
            <p>{{ b.premise }}</p>
            <p v-if="b.thoughts">Thoughts: {{ b.thoughts }}</p>
            <button @click="bookId = b.id; room = 'Chapters'">Open</button>
            <button @click="release(b)">Release</button>
          </li>
        </ul>
        <template v-else-if="room === 'Chapters'">
          <button @click="draft">Draft it for me</button>
          <p v-if="!book.chapters.length">Nothing written yet.</p>
          <ul>
            <li v-for="(c, n) in book.chapters" :key="n">
              <h3>{{ n + 1 }}. {{ c.heading }}</h3>
              <p>{{ c.body }}</p>
              <button @click="say('Revising is coming soon.')">Revise</button>
            </li>
          </ul>
        </template>
        <form v-else-if="room === 'Background reading'" @submit.prevent="dig">
          <label>Subject to look into<input v-model.trim="topic" placeholder="e.g. cash flow" /></label>
          <button>Dig in</button>
          <ul><li v-for="s in book.sources" :key="s.name"><h3>{{ s.name }}</h3><p>{{ s.gist }}</p><small>{{ s.from }} (sample library)</small></li></ul>
        </form>
        <Vetting v-else-if="room === 'Fact and copy check'" :key="book.id" :book="book" />
        <pre v-else>{{ fullText }}</pre>
      </section>
    </main>
  </div>

  <div v-if="drawer" class="veil" @click.self="slide('')">
    <form class="panel drawer" @submit.prevent="drawer === 'pitch' ? begin() : signIn()">
      <template v-if="drawer === 'pitch'">
        <h2>A new book</h2>
        <label>Working title<input v-model.trim="pitch.title" /></label>
        <label>Premise<textarea v-model.trim="pitch.premise" rows="3" /></label>
        <label>Thoughts, separated by commas<textarea v-model.trim="pitch.thoughts" rows="4" /></label>
      </template>
      <template v-else>
        <h2>Welcome back</h2>
        <label>Email<input v-model.trim="account.email" /></label>
        <label>Password<input v-model="account.password" type="password" /></label>
      </template>
      <p v-if="problem" class="problem">{{ problem }}</p>
      <button>{{ drawer === 'pitch' ? 'Put it on the shelf' : 'Sign in' }}</button>
      <button type="button" @click="slide('')">Close</button>
    </form>
  </div>
  <div v-if="toast" class="panel toast">{{ toast }}</div>
</template>
