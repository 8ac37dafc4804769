<script setup>
import { filters, madeToday, plant, readings, working } from "../plant";
</script>

<template>
  <p class="clock">Last reading at {{ plant.time }}</p>
  <h2>How clean the water is</h2>
  <div class="cards"><div v-for="(value, name) in readings" :key="name" class="card reading">{{ name }}<strong>{{ value }}</strong></div></div>
  <h2>Output</h2>
  <div class="cards">
    <div class="card total">Water made today<strong>{{ madeToday }} m³</strong></div>
    <div v-for="f in filters" :key="f.name" class="card share">From {{ f.name }}<strong>{{ f.made }} m³</strong></div>
  </div>
  <h2 class="working">Machines: {{ working }} of {{ plant.machines.length }} working</h2>
  <div class="cards">
    <div v-for="m in plant.machines" :key="m.name" class="card machine">
      <b>{{ m.name }}</b>
      <p>{{ m.on ? "● Working" : "○ Stopped" }}</p>
      <button @click="m.on = !m.on">{{ m.on ? "Turn off" : "Turn on" }}</button>
    </div>
  </div>
</template>
