<script setup>
import { Heart, MapPin, MessageCircle, Trash2 } from 'lucide-vue-next'
import { db, day, initials, me, notify, toggle, userById } from '../store'

const props = defineProps({ s: Object })

function remove() {
  if (!confirm(`Delete your ${props.s.species} sighting?`)) return
  db.sightings = db.sightings.filter((x) => x.id !== props.s.id)
  notify('Sighting deleted')
}
</script>

<template>
  <article class="card">
    <div class="row">
      <span class="avatar">{{ initials(userById(s.by).name) }}</span>
      <b>{{ userById(s.by).name }}</b>
      <span class="muted grow">{{ day(s.date) }}</span>
      <button v-if="s.by === me.id" class="icon" @click="remove"><Trash2 :size="16" /></button>
    </div>
    <h3><RouterLink :to="`/sighting/${s.id}`">{{ s.species }}</RouterLink> <span class="pill">{{ s.count }} seen</span></h3>
    <p v-if="s.note">{{ s.note }}</p>
    <div class="row">
      <span class="muted grow"><MapPin :size="14" /> {{ s.place }}</span>
      <button class="icon heart" :class="{ on: s.likes.includes(me.id) }" @click="toggle(s.likes, me.id)"><Heart :size="16" /> {{ s.likes.length }}</button>
      <RouterLink class="icon" :to="`/sighting/${s.id}`"><MessageCircle :size="16" /> {{ s.comments.length }}</RouterLink>
    </div>
  </article>
</template>
