<script setup>
import { computed } from 'vue';
import PostCard from '../PostCard.vue';
import { member, store } from '../store';

const props = defineProps({ id: String });
const person = computed(() => member(Number(props.id)));
const posts = computed(() => store.posts.filter((post) => post.author === person.value.id));
const likes = computed(() => posts.value.reduce((sum, post) => sum + post.likes.length, 0));
</script>

<template>
  <template v-if="person">
    <section class="card">
      <h2>{{ person.name }}</h2>
      <div class="flex stats">
        <div>Sightings <b>{{ posts.length }}</b></div>
        <div>Likes received <b>{{ likes }}</b></div>
      </div>
    </section>
    <PostCard v-for="post in posts" :key="post.id" :post="post" />
  </template>
  <p v-else>There is no such member.</p>
</template>
