<script setup>
import { computed, ref } from 'vue';
import PostCard from '../PostCard.vue';
import { me, member, store } from '../store';

const props = defineProps({ id: String });
const post = computed(() => store.posts.find((item) => item.id === Number(props.id)));
const text = ref('');
const error = ref('');

function reply() {
  error.value = text.value ? '' : 'Write something first.';
  if (error.value) return;
  post.value.comments.push({ id: Date.now(), author: me.value.id, text: text.value });
  text.value = '';
}
</script>

<template>
  <template v-if="post">
    <PostCard :post="post" />
    <section class="card">
      <h3>Discussion</h3>
      <div v-for="comment in post.comments" :key="comment.id" class="comment">
        <b>{{ member(comment.author).name }}</b> {{ comment.text }}
      </div>
      <form v-if="me" class="flex" @submit.prevent="reply">
        <input v-model.trim="text" placeholder="Add a comment" />
        <button title="Send">➤</button>
      </form>
      <RouterLink v-else to="/join">Log in to comment</RouterLink>
      <p v-if="error" class="oops">{{ error }}</p>
    </section>
  </template>
  <p v-else>This sighting has been deleted.</p>
</template>
