<script setup>
import { ref } from 'vue'
import LiveForm from './components/LiveForm.vue'

const view = ref('home')
const submissions = ref(JSON.parse(localStorage.getItem('lfv.submissions') ?? '[]'))

function record(entry) {
  submissions.value.unshift(entry)
  localStorage.setItem('lfv.submissions', JSON.stringify(submissions.value))
}
</script>

<template>
  <header>
    <h1>Live Form Validation</h1>
    <p>Your information is checked in real time, as you type.</p>
  </header>
  <main>
    <div v-if="view === 'home'" class="tiles">
      <button class="tile" @click="view = 'form'"><b>Fill in the form</b>Name, email and phone number, with live prompts.</button>
      <button class="tile" @click="view = 'rules'"><b>Validation requirements</b>What each field has to look like.</button>
      <button class="tile" @click="view = 'list'"><b>Submitted forms</b>{{ submissions.length }} accepted so far.</button>
    </div>
    <a v-else href="#" @click.prevent="view = 'home'">← Home</a>

    <LiveForm v-if="view === 'form'" @accepted="record" />
    <section v-if="view === 'rules'" class="sheet">
      <h2>Validation requirements</h2>
      <ul>
        <li>Name: at least 2 characters, no digits.</li>
        <li>Email: in the format name@example.com.</li>
        <li>Phone number: 7 to 15 digits, with an optional country code.</li>
        <li>Age: optional, from 1 to 120.</li>
      </ul>
    </section>
    <section v-if="view === 'list'" class="sheet">
      <h2>Submitted forms</h2>
      <p v-if="!submissions.length">No form has been submitted yet.</p>
      <ul>
        <li v-for="(s, i) in submissions" :key="i"><b>{{ s.name }}</b> · {{ s.email }} · {{ s.phone }}<template v-if="s.age"> · age {{ s.age }}</template></li>
      </ul>
    </section>
  </main>
</template>
