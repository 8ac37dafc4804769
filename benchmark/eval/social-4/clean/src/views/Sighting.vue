<script setup>
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import SightingCard from '../components/SightingCard.vue'
import { db, me, nextId, userById } from '../store'

const route = useRoute()
const s = computed(() => db.sightings.find((x) => x.id === Number(route.params.id)))
const text = ref('')

function send() {
  if (!text.value) return
  s.value.comments.push({ id: nextId(s.value.comments), by: me.value.id, text: text.value })
  text.value = ''
}
</script>

<template>
  <RouterLink to="/">← Back to the feed</RouterLink>
  <template v-if="s">
    <SightingCard :s="s" />
    <div class="card">
      <h3>Comments ({{ s.comments.length }})</h3>
      <p v-for="c in s.comments" :key="c.id" class="comment"><b>{{ userById(c.by).name }}</b> {{ c.text }}</p>
      <form class="row" @submit.prevent="send">
        <input v-model.trim="text" class="grow" placeholder="Add a comment…" />
        <button class="primary" :disabled="!text">Send</button>
      </form>
    </div>
  </template>
  <p v-else class="muted">This sighting has been removed.</p>
</template>
