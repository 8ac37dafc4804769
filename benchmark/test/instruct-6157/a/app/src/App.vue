<template>
  <header>
    <h1>MedPrep medical exam</h1>
    <div v-if="me">Logged in as <b>{{ me.name }}</b> <button @click="db.session = ''">Log out</button></div>
  </header>
  <Account v-if="!me" />
  <template v-else>
    <nav><a href="#search">Search</a><a href="#bank">Question bank</a><a href="#simulation">Simulation</a><a href="#videos">Video playback</a><a href="#center">Personal center</a></nav>
    <Search />
    <Bank />
    <Videos />
    <section id="center">
      <h2>Personal center</h2>
      <p id="xp"><b>Experience: {{ me.xp }} XP</b>, level {{ 1 + Math.floor(me.xp / 50) }}</p>
      <small>A right answer earns 10, a wrong one 2 and a video 5.</small>
      <h3>My courses</h3>
      <table id="my-courses">
        <tr v-for="c in courses.filter(owns)" :key="c.id"><td>{{ c.title }}</td><td>{{ c.price ? `Paid $${c.price}` : 'Free' }}</td></tr>
      </table>
      <h3>My collections</h3>
      <table id="my-collections">
        <tr v-for="q in questions.filter(x => me.collected.includes(x.id))" :key="q.id"><td>{{ q.stem }}</td><td>{{ q.subject }}</td></tr>
        <tr v-if="!me.collected.length"><td>Nothing collected yet.</td></tr>
      </table>
      <h3>My notes</h3>
      <table id="my-notes">
        <tr v-for="q in questions.filter(x => me.notes[x.id])" :key="q.id"><td>{{ q.stem }}</td><td>{{ me.notes[q.id] }}</td><td><button @click="delete me.notes[q.id]">Delete</button></td></tr>
        <tr v-if="!Object.keys(me.notes).length"><td>No notes yet.</td></tr>
      </table>
      <h3>Playback records</h3>
      <table id="records">
        <tr v-for="(r, i) in me.records" :key="i"><td>{{ r.title }}</td><td>{{ r.mode }}</td><td>{{ r.when }}</td></tr>
        <tr v-if="!me.records.length"><td>Nothing played yet.</td></tr>
      </table>
    </section>
  </template>
</template>

<script setup>
import Account from './sections/Account.vue'
import Bank from './sections/Bank.vue'
import Search from './sections/Search.vue'
import Videos from './sections/Videos.vue'
import { courses, db, me, owns, questions } from './study'
</script>
