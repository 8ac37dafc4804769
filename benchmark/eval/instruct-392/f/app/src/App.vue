<script setup>
import { computed, ref, watch } from 'vue'
import { ElMessage } from 'element-plus'
import { seedThreads } from './threads'

const operator = ref(localStorage.getItem('relay.operator') || '')
const threads = ref(JSON.parse(localStorage.getItem('relay.threads')) || seedThreads)
watch(threads, v => localStorage.setItem('relay.threads', JSON.stringify(v)), { deep: true })

const user = ref('')
const pass = ref('')
const error = ref('')
const activeId = ref(1)
const active = computed(() => threads.value.find(t => t.id === activeId.value))
const picked = ref({})
const replyOpen = ref(false)
const fwdOpen = ref(false)
const body = ref('')
const destination = ref('')

const stamp = () => new Date().toISOString().slice(0, 16).replace('T', ' ')

function signIn() {
  if (user.value.trim() !== 'dana' || pass.value !== 'relay2026') {
    error.value = 'Authentication failed: wrong subscriber ID or password.'
    return
  }
  error.value = pass.value = ''
  operator.value = 'dana'
  localStorage.setItem('relay.operator', 'dana')
}
function signOut() {
  operator.value = ''
  localStorage.removeItem('relay.operator')
}
function begin(m, dialog) {
  picked.value = m
  body.value = destination.value = error.value = ''
  if (dialog === 'reply') replyOpen.value = true
  else fwdOpen.value = true
}
function reply() {
  if (!replyOpen.value) return
  if (!body.value.trim()) {
    error.value = 'The SMS body cannot be empty.'
    return
  }
  active.value.sms.push({ from: 'Me', at: stamp(), text: body.value.trim(), quote: picked.value.text })
  replyOpen.value = false
  ElMessage.success('Reply dispatched')
}
function forward() {
  const target = threads.value.find(t => t.id === destination.value)
  if (!target) {
    error.value = 'Select a destination.'
    return
  }
  target.sms.push({ from: 'Me', at: stamp(), text: `FWD: ${picked.value.body}` })
  fwdOpen.value = false
  ElMessage.success(`Relayed to ${target.peer}`)
}
</script>

<template>
  <header class="top">
    <h1>RelayDesk</h1>
    <template v-if="operator">
      <a href="#threads">Threads</a>
      <a href="#session">Session</a>
      <a href="#log">Message log</a>
      <span>Subscriber: {{ operator }}</span>
      <el-button @click="signOut">Sign out</el-button>
    </template>
  </header>

  <el-card v-if="!operator" class="auth" header="Subscriber sign-in">
    <el-form label-position="top" @submit.prevent="signIn">
      <el-form-item label="Subscriber ID"><el-input v-model="user" /></el-form-item>
      <el-form-item label="Password"><el-input v-model="pass" type="password" /></el-form-item>
      <p v-if="error" class="err">{{ error }}</p>
      <el-button type="primary" native-type="submit">Sign in</el-button>
    </el-form>
    <p><small>Demo line: dana / relay2026</small></p>
  </el-card>

  <main v-else>
    <section id="threads">
      <h2>SMS threads</h2>
      <div class="threads">
        <el-card v-for="t in threads" :key="t.id" class="thread" :class="{ on: t.id === activeId }" shadow="hover" @click="activeId = t.id">
          <h3>{{ t.peer }}</h3>
          <small>{{ t.msisdn }} · {{ t.sms.length }} SMS</small>
          <p>{{ t.sms[t.sms.length - 1].text }}</p>
        </el-card>
      </div>
    </section>

    <section id="session">
      <h2>Chat session: {{ active.peer }}</h2>
      <el-card>
        <div v-for="(m, i) in active.sms" :key="i" class="bubble" :class="{ out: m.sender === 'Me' }">
          <small><b>{{ m.sender }}</b> {{ m.at }}</small>
          <blockquote v-if="m.quote">{{ m.quote }}</blockquote>
          <p>{{ m.text }}</p>
          <el-button size="small" type="primary" @click="begin(m, 'reply')">Reply</el-button>
          <el-button size="small" type="primary" @click="begin(m, 'fwd')">Relay (FWD)</el-button>
        </div>
      </el-card>
    </section>

    <section id="log">
      <h2>Message log</h2>
      <el-card v-for="t in threads" :key="t.id" class="log" :header="`Thread ${t.msisdn} (${t.peer})`">
        <div v-for="(m, i) in t.sms" :key="i" class="entry">
          <small><b>{{ m.sender }}</b> {{ m.at }}</small>
          <p>{{ m.text }}</p>
        </div>
      </el-card>
    </section>

    <el-dialog v-model="replyOpen" title="Outbound reply" width="min(440px, 92%)">
      <blockquote>{{ picked.text }}</blockquote>
      <el-input v-model="body" type="textarea" :rows="3" placeholder="SMS body" />
      <p v-if="error" class="err">{{ error }}</p>
      <template #footer>
        <el-button @click="replyOpen = false">Cancel</el-button>
        <el-button type="primary" @click="reply">Dispatch</el-button>
      </template>
    </el-dialog>

    <el-dialog v-model="fwdOpen" title="Relay SMS" width="min(440px, 92%)">
      <blockquote>{{ picked.text }}</blockquote>
      <p>Destination</p>
      <el-radio-group v-model="destination">
        <el-radio v-for="t in threads.filter(x => x.id !== activeId)" :key="t.id" :value="t.id">{{ t.peer }}</el-radio>
      </el-radio-group>
      <p v-if="error" class="err">{{ error }}</p>
      <template #footer>
        <el-button @click="fwdOpen = false">Cancel</el-button>
        <el-button type="primary" @click="forward">Relay now</el-button>
      </template>
    </el-dialog>
  </main>
</template>
