<script setup>
import { ref } from 'vue'

const following = ref(localStorage.reloopFollowing === 'yes')
const posts = [
  { date: 'Mar 14', title: 'Spring price outlook', body: 'Flagship prices usually dip by 8% after April launches. Sell before then.' },
  { date: 'Mar 09', title: 'Wipe before you ship', body: 'Back up, sign out of your cloud account, then run a factory reset.' },
  { date: 'Mar 02', title: 'New drop-off point', body: 'Our Mill Street counter now pays on the spot, daily from 9 to 6.' }
]

function toggle () {
  if (following.value && !confirm('Unfollow Reloop Daily?')) return
  following.value = !following.value
  localStorage.reloopFollowing = following.value ? 'yes' : 'no'
}
</script>

<template>
  <section class="sheet account">
    <div class="bar">
      <div>
        <h2>Reloop Daily</h2>
        <span class="muted">Public account{{ following ? ' · Following ✓' : '' }}</span>
      </div>
      <button @click="toggle">{{ following ? 'Unfollow' : 'Follow' }}</button>
    </div>
    <table v-if="following">
      <tbody>
        <tr v-for="p in posts" :key="p.title">
          <td><b>{{ p.title }}</b><br>{{ p.body }}</td>
          <td class="muted" style="white-space: nowrap">{{ p.date }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">Follow for price news and tips.</p>
  </section>
</template>
