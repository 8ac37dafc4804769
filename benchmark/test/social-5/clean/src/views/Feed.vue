<script setup>
import { computed, reactive, ref } from 'vue';
import PostCard from '../PostCard.vue';
import { GROUPS, me, store } from '../store';

const group = ref('All');
const draft = reactive({ species: '', place: '', group: GROUPS[0], text: '' });
const error = ref('');
const posts = computed(() => store.posts.filter((post) => group.value === 'All' || post.group === group.value));

function share() {
  error.value = draft.species && draft.place ? '' : 'Tell us what you saw and where.';
  if (error.value) return;
  store.posts.unshift({ ...draft, id: Date.now(), author: me.value.id, likes: [], comments: [] });
  Object.assign(draft, { species: '', place: '', text: '' });
  group.value = 'All';
}
</script>

<template>
  <form v-if="me" class="card" @submit.prevent="share">
    <h3>What did the tide leave, {{ me.name }}?</h3>
    <div class="flex">
      <input v-model.trim="draft.species" placeholder="Species" />
      <input v-model.trim="draft.place" placeholder="Shore or pool" />
      <select v-model="draft.group"><option v-for="name in GROUPS" :key="name">{{ name }}</option></select>
    </div>
    <textarea v-model.trim="draft.text" placeholder="Tell the story (optional)"></textarea>
    <p v-if="error" class="oops">{{ error }}</p>
    <button>Share sighting</button>
  </form>
  <div v-else class="card">
    <h2>Life between the tides</h2>
    <RouterLink to="/join">Become a member</RouterLink> to share your finds, like and comment.
  </div>
  <div class="flex chips">
    <span v-for="name in ['All', ...GROUPS]" :key="name" class="chip" :class="{ on: name === group }" @click="group = name">{{ name }}</span>
  </div>
  <PostCard v-for="post in posts" :key="post.id" :post="post" />
  <p v-if="!posts.length" class="dim">No sightings in this group yet.</p>
</template>
