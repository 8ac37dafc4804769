<template>
  <section id="bank">
    <h2>Question bank</h2>
    <label>Select questions<select v-model="subject"><option value="">All subjects</option><option>Anatomy</option><option>Physiology</option><option>Pharmacology</option></select></label>
    <table>
      <thead><tr><th>Question</th><th>Your answer</th><th>Result</th><th></th></tr></thead>
      <tbody>
        <tr v-for="q in questions.filter(x => !subject || x.subject === subject)" :key="q.id">
          <td>{{ q.stem }}</td>
          <td><button v-for="o in q.options" :key="o" @click="answer(q, o)">{{ o }}</button></td>
          <td>{{ !me.answers[q.id] ? '' : me.answers[q.id] === q.key ? `Right: ${q.key}` : `Wrong, the answer is ${q.key}` }}</td>
          <td><button @click="collect(q)">{{ me.collected.includes(q.id) ? '★ Collected' : '☆ Collect' }}</button><button @click="note(q)">Note</button></td>
        </tr>
      </tbody>
    </table>
    <h3>Wrong questions</h3>
    <table id="wrong">
      <tr v-for="q in questions.filter(x => me.wrong.includes(x.id))" :key="q.id"><td>{{ q.stem }}</td><td>Answer: {{ q.key }}</td></tr>
      <tr v-if="!me.wrong.length"><td>None so far.</td></tr>
    </table>
  </section>
  <section id="simulation">
    <h2>Simulation exam</h2>
    <form v-if="paper" @submit.prevent="finish">
      <table>
        <tr v-for="q in questions" :key="q.id">
          <td>{{ q.stem }}</td>
          <td><label v-for="o in q.options" :key="o"><input v-model="paper[q.id]" type="radio" :name="'q' + q.id" :value="o" /> {{ o }}</label></td>
        </tr>
      </table>
      <button>Finish simulation</button>
    </form>
    <template v-else>
      <p v-if="score !== null">Result: {{ score }} of {{ questions.length }} correct ({{ (score * 100) / questions.length }}%)</p>
      <button @click="paper = {}">Start simulation</button>
    </template>
  </section>
</template>

<script setup>
import { ref } from 'vue'
import { mark, me, questions } from '../study'

const subject = ref('')
const paper = ref(null)
const score = ref(null)

function answer(q, choice) {
  const right = mark(q, choice)
  if (me.value.answers[q.id] !== choice) me.value.xp += right ? 10 : 2
  me.value.answers[q.id] = choice
}

function collect(q) {
  const at = me.value.collected.indexOf(q.id)
  at < 0 ? me.value.collected.push(q.id) : me.value.collected.splice(at, 1)
}

function note(q) {
  const text = prompt('Your note on: ' + q.stem, me.value.notes[q.id] || '')
  if (text?.trim()) me.value.notes[q.id] = text.trim()
}

function finish() {
  const given = questions.filter(q => paper.value[q.id])
  if (given.length < questions.length && !confirm('Some questions are unanswered. Finish anyway?')) return
  score.value = given.filter(q => mark(q, paper.value[q.id])).length
  me.value.xp += score.value * 10 + (given.length - score.value) * 2
  paper.value = null
}
</script>
