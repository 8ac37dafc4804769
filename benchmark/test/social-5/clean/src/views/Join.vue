<script setup>
import { reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import { store } from '../store';

const router = useRouter();
const returning = ref(false);
const form = reactive({ name: '', email: '', password: '' });
const error = ref('');

function enter(id) {
  store.session = id;
  router.push('/');
}

function submit() {
  const known = store.members.find((person) => person.email.toLowerCase() === form.email.toLowerCase());
  if (returning.value) {
    if (known?.password === form.password) enter(known.id);
    else error.value = 'Those details do not match an account.';
  } else if (!form.name) error.value = 'Please give your name.';
  else if (!/^\S+@\S+\.\S+$/.test(form.email)) error.value = 'Please give a valid email.';
  else if (known) error.value = 'That email already has an account.';
  else if (form.password.length < 6) error.value = 'Use six or more characters for your password.';
  else {
    const id = Date.now();
    store.members.push({ ...form, id });
    enter(id);
  }
}
</script>

<template>
  <form class="card" novalidate @submit.prevent="submit">
    <h2>{{ returning ? 'Welcome back' : 'Join Tidepoolers' }}</h2>
    <input v-if="!returning" v-model.trim="form.name" placeholder="Your name" />
    <input v-model.trim="form.email" type="email" placeholder="Email" />
    <input v-model="form.password" type="password" placeholder="Password" />
    <p v-if="error" class="oops">{{ error }}</p>
    <div class="flex">
      <button>{{ returning ? 'Log in' : 'Create account' }}</button>
      <a href="#" @click.prevent="returning = !returning; error = ''">{{ returning ? 'I am new here' : 'Already a member? Log in' }}</a>
    </div>
  </form>
</template>
