<script setup>
import { useRouter } from 'vue-router';
import { me, member, store } from './store';

const props = defineProps({ post: Object });
const router = useRouter();

function like() {
  if (!me.value) return router.push('/join');
  const { likes } = props.post;
  const at = likes.indexOf(me.value.id);
  if (at < 0) likes.push(me.value.id);
  else likes.splice(at, 1);
}

function remove() {
  if (!confirm('Delete this sighting?')) return;
  store.posts = store.posts.filter((other) => other.id !== props.post.id);
}
</script>

<template>
  <article class="card">
    <div class="flex">
      <span class="avatar">{{ member(post.author).name[0] }}</span>
      <RouterLink :to="`/member/${post.author}`">{{ member(post.author).name }}</RouterLink>
      <span class="dim">{{ post.place }} · {{ post.group }}</span>
    </div>
    <h3><RouterLink :to="`/sighting/${post.id}`">{{ post.species }}</RouterLink></h3>
    <p>{{ post.text }}</p>
    <div class="flex">
      <button class="soft" @click="like">{{ post.likes.includes(store.session) ? '♥' : '♡' }} {{ post.likes.length }}</button>
      <RouterLink class="dim" :to="`/sighting/${post.id}`">Comments ({{ post.comments.length }})</RouterLink>
      <button v-if="post.author === store.session" class="soft" @click="remove">Delete</button>
    </div>
  </article>
</template>
