<template>
  <el-form label-position="top" @submit.prevent="run">
    <el-form-item label="ポンプの強さ (0〜100%)"><el-input v-model="pump" name="pump" /></el-form-item>
    <el-form-item label="バルブの開き (0〜100%)"><el-input v-model="valve" name="valve" /></el-form-item>
    <el-form-item><el-checkbox v-model="leak">管にひびが入った場合</el-checkbox></el-form-item>
    <el-button type="primary" native-type="submit">ためす</el-button>
  </el-form>
  <p v-if="bad" class="caution">どちらも 0〜100 の数で入れてください</p>
  <ul v-if="outcome" class="outcome">
    <li>流れる量: {{ outcome.flow }} m³/時</li>
    <li>水圧: {{ outcome.pressure.toFixed(2) }} MPa</li>
    <li v-if="outcome.high" class="caution">注意: 水圧が高すぎます。管が破裂するおそれがあります</li>
    <li v-if="outcome.leak" class="caution">注意: 漏水で水圧が下がります</li>
    <li v-if="outcome.dry" class="caution">注意: 流れが少なく、断水のおそれがあります</li>
    <li v-if="!outcome.high && !outcome.leak && !outcome.dry">心配な点はありません</li>
  </ul>
</template>

<script>
export default {
  data: () => ({ pump: "60", valve: "80", leak: false, bad: false, outcome: null }),
  methods: {
    run() {
      this.outcome = null;
      this.bad = [this.pump, this.valve].some((v) => !v.trim() || !(v >= 0 && v <= 100));
      if (this.bad) return;
      const kept = this.leak ? 0.7 : 1;
      const flow = Math.round(this.pump * this.valve * 0.2 * kept);
      const pressure = (this.pump / 100) * (1.3 - this.valve / 200) * kept;
      this.outcome = { flow, pressure, high: pressure > 0.75, leak: this.leak, dry: flow < 200 };
    },
  },
};
</script>
