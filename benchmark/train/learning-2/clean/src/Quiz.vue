<script setup>
import { computed, ref } from 'vue'
import { PASS_MARK, recordScore } from './store'

const props = defineProps({ course: Object })
const quiz = props.course.quiz
const step = ref(0)
const answers = ref([])
const error = ref('')
const score = ref(null)
const correct = computed(() => quiz.filter((q, i) => answers.value[i] === q.answer).length)

function next() {
  if (answers.value[step.value] === undefined) {
    error.value = 'Choose an answer first.'
    return
  }
  error.value = ''
  if (step.value < quiz.length - 1) step.value++
  else finish()
}

function finish() {
  score.value = Math.round((100 * correct.value) / quiz.length)
  recordScore(props.course, score.value)
}

function restart() {
  step.value = 0
  answers.value = []
  score.value = null
}
</script>

<template>
  <section v-if="score === null" class="panel quiz">
    <small>Question {{ step + 1 }} of {{ quiz.length }}</small>
    <h2>{{ quiz[step].text }}</h2>
    <label v-for="(option, i) in quiz[step].options" :key="option">
      <input v-model="answers[step]" type="radio" name="answer" :value="i" /> {{ option }}
    </label>
    <p class="error">{{ error }}</p>
    <button class="solid" @click="next">{{ step < quiz.length - 1 ? 'Next' : 'Finish' }}</button>
  </section>
  <section v-else class="panel result">
    <div class="score">{{ score }}%</div>
    <h2>{{ score >= PASS_MARK ? 'You passed. Well sailed!' : 'Not a pass this time' }}</h2>
    <p>{{ correct }} of {{ quiz.length }} correct. The pass mark is {{ PASS_MARK }}%.</p>
    <button @click="restart">Try again</button>
  </section>
</template>
