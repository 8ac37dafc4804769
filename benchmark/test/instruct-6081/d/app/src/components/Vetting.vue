<script setup>
import { ref } from 'vue'
import { vet } from '../assistant'

const props = defineProps({ book: Object })
const passage = ref(props.book.chapters.map((c) => c.body).join('\n'))
const report = ref(null)
const empty = ref(false)

function run() {
  empty.value = !passage.value.trim()
  report.value = empty.value ? null : vet(passage.value)
}
</script>

<template>
  <label>Text to look over<textarea v-model="passage" rows="7" /></label>
  <button @click="run">Look it over</button>
  <p v-if="empty" class="problem">There is no text yet. Draft some chapters or paste a passage.</p>
  <ul v-if="report">
    <li>Sentences read: {{ report.count }}</li>
    <li>
      <h3>Uniqueness {{ report.originality }}%</h3>
      <p v-for="s in report.borrowed">Repeated or well-worn: “{{ s }}”</p>
      <p v-if="!report.borrowed.length">No repeated or borrowed wording.</p>
    </li>
    <li>
      <h3>Factual soundness {{ report.accuracy }}%</h3>
      <p v-for="s in report.shaky">Needs a source: “{{ s }}”</p>
      <p v-if="!report.shaky.length">No unsupported figures or absolutes.</p>
    </li>
  </ul>
</template>
