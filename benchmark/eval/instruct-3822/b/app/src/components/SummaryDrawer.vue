<script setup>
import { computed } from 'vue'
import { mails, slots } from '../booking'

const props = defineProps({ order: Object })
defineEmits(['close'])
const sent = computed(() => mails.value.filter(m => m.order.ref === props.order.ref))
</script>

<template>
  <div class="scrim" @click.self="$emit('close')">
    <aside>
      <button class="icon" title="Close" @click="$emit('close')">✕</button>
      <h2>{{ order.ref }} confirmed</h2>
      <p>{{ order.service }} for {{ order.name }}</p>
      <table>
        <tbody><tr v-for="l in order.lines" :key="l.date + l.slot"><td>{{ l.date }}</td><td>{{ slots[l.slot].text }}</td><td>${{ slots[l.slot].price }}</td></tr></tbody>
      </table>
      <h3>Paid ${{ order.total }} · {{ order.pay }}</h3>
      <p v-for="m in sent" :key="m.role" class="sent">✓ Summary emailed to {{ m.role.toLowerCase() }}: {{ m.to }}</p>
    </aside>
  </div>
</template>
