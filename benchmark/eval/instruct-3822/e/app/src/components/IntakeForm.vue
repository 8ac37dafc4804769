<script setup>
import { computed, reactive } from 'vue';
import { BLOCKS, OPEN_DATES } from '../tariff';

const emit = defineEmits(['booked']);
const intake = reactive({ client: '', email: '', service: 'Housekeeping', tender: 'Credit card', pan: '', lines: [{ date: '', block: '' }] });
const rateOf = (line) => BLOCKS[line.block]?.rate ?? 0;
const total = computed(() => intake.lines.reduce((sum, line) => sum + rateOf(line), 0));
const overlap = (a, b) => a !== b && a.date === b.date && (a.block === b.block || a.block === 'day' || b.block === 'day');

function problem() {
  if (!intake.client.trim()) return 'Client name is required.';
  if (!/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(intake.email.trim())) return 'Enter a valid billing email.';
  if (intake.lines.some((l) => !l.date || !l.block)) return 'Every line item needs a service date and a time block.';
  if (intake.lines.some((a) => intake.lines.some((b) => overlap(a, b)))) return 'Two line items overlap on the same date.';
  if (intake.tender === 'Credit card' && !/^\d{13,19}$/.test(intake.pan.replace(/[\s-]/g, ''))) return 'Enter a valid card number.';
}

function settle() {
  const message = problem();
  if (message) return alert(message);
  emit('booked', {
    client: intake.client.trim(),
    email: intake.email.trim(),
    service: intake.service,
    tender: intake.tender,
    total: total.value,
    lines: intake.lines.map((l) => ({ date: l.date, ...BLOCKS[l.block] })),
  });
}
</script>

<template>
  <el-form label-position="top" @submit.prevent="settle">
    <h2>Booking intake</h2>
    <el-card shadow="never">
      <div class="pair">
        <el-form-item label="Client name" required><el-input v-model="intake.client" name="client" /></el-form-item>
        <el-form-item label="Billing email" required><el-input v-model="intake.email" name="email" /></el-form-item>
      </div>
      <el-radio-group v-model="intake.service">
        <el-radio-button v-for="s in ['Housekeeping', 'Grounds care', 'Handyman call-out']" :key="s" :value="s">{{ s }}</el-radio-button>
      </el-radio-group>
    </el-card>
    <el-card shadow="never">
      <h3>Line items</h3>
      <div v-for="(line, i) in intake.lines" :key="i" class="line">
        <el-select v-model="line.date" placeholder="Service date">
          <el-option v-for="d in OPEN_DATES" :key="d" :value="d" :label="d" />
        </el-select>
        <el-select v-model="line.block" placeholder="Time block">
          <el-option v-for="(b, key) in BLOCKS" :key="key" :value="key" :label="b.label" />
        </el-select>
        <b>${{ rateOf(line) }}</b>
        <el-button :disabled="intake.lines.length === 1" @click="intake.lines.splice(i, 1)">Drop</el-button>
      </div>
      <el-button @click="intake.lines.push({ date: '', block: '' })">+ Add service date</el-button>
    </el-card>
    <el-card shadow="never">
      <h3>Tender type</h3>
      <div class="pair">
        <el-radio-group v-model="intake.tender">
          <el-radio v-for="t in ['Credit card', 'PayPal', 'ACH transfer']" :key="t" :value="t">{{ t }}</el-radio>
        </el-radio-group>
        <el-form-item v-if="intake.tender === 'Credit card'" label="Card number" required>
          <el-input v-model="intake.pan" name="pan" placeholder="4242 4242 4242 4242" />
        </el-form-item>
      </div>
      <div class="due">
        <span>Balance due: ${{ total }}</span>
        <el-button type="primary" size="large" native-type="submit">Settle &amp; book</el-button>
      </div>
    </el-card>
  </el-form>
</template>
