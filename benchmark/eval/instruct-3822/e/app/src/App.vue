<script setup>
import { ref } from 'vue';
import IntakeForm from './components/IntakeForm.vue';
import { ADMIN_EMAIL, BLOCKS } from './tariff';

const ledger = ref(JSON.parse(localStorage.getItem('nightjar-ledger') || '[]'));
const shown = ref(null);

function record(order) {
  ledger.value.unshift({
    ...order,
    number: `NJ-${2041 + ledger.value.length}`,
    mails: [{ role: 'customer', to: order.email }, { role: 'administrator', to: ADMIN_EMAIL }],
  });
  localStorage.setItem('nightjar-ledger', JSON.stringify(ledger.value));
  shown.value = ledger.value[0];
  window.scrollTo(0, 0);
}
</script>

<template>
  <header class="masthead">
    <h1>Nightjar Home Services</h1>
    Half-day and day-rate call-outs, prepaid online.
  </header>
  <div class="desk">
    <aside>
      <el-button type="primary" size="large" style="width: 100%" @click="shown = null">New intake</el-button>
      <h3>Order ledger</h3>
      <p v-if="!ledger.length">No orders on file.</p>
      <el-card v-for="o in ledger" :key="o.number" class="stub" :class="{ open: o === shown }" shadow="hover" @click="shown = o">
        <b>{{ o.number }} · {{ o.client }}</b><br />{{ o.lines.length }} line item(s) · ${{ o.total }}
      </el-card>
      <h3>Rate card</h3>
      <el-card class="rates" shadow="never">
        <p v-for="b in BLOCKS" :key="b.label">{{ b.label }} <b>${{ b.rate }}</b></p>
      </el-card>
    </aside>
    <main>
      <IntakeForm v-if="!shown" @booked="record" />
      <template v-else>
        <h2>Order {{ shown.number }} confirmed</h2>
        <el-card class="receipt" shadow="never">
          <p>{{ shown.service }} for {{ shown.client }}</p>
          <p v-for="(l, i) in shown.lines" :key="i" class="item">{{ l.date }} · {{ l.label }} <b>${{ l.rate }}</b></p>
          <div class="due">Paid ${{ shown.total }} by {{ shown.tender }}</div>
        </el-card>
        <h3>Transactional mail</h3>
        <div class="pair">
          <el-card v-for="m in shown.mails" :key="m.role" class="mail" shadow="never">
            <el-tag type="success">Email sent to {{ m.role }}</el-tag>
            <p><b>To:</b> {{ m.to }}<br /><b>Subject:</b> Order summary {{ shown.number }}</p>
            <div>{{ shown.service }} for {{ shown.client }}</div>
            <div v-for="(l, i) in shown.lines" :key="i">{{ l.date }}, {{ l.label }}, ${{ l.rate }}</div>
            <b>Total ${{ shown.total }} ({{ shown.tender }})</b>
          </el-card>
        </div>
      </template>
    </main>
  </div>
</template>
