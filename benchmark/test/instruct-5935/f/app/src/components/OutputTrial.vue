<template>
  <el-form label-position="top" @submit.prevent="run">
    <el-form-item label="くみ上げる量 (m³/時)"><el-input v-model="intake" name="intake" /></el-form-item>
    <el-form-item label="動かす時間 (1〜24)"><el-input v-model="hours" name="hours" /></el-form-item>
    <el-form-item label="川のにごり (度)"><el-input v-model="mud" name="mud" /></el-form-item>
    <el-button type="primary" native-type="submit">ためす</el-button>
  </el-form>
  <p v-if="mistake" class="caution">{{ mistake }}</p>
  <ul v-if="outcome" class="outcome">
    <li>できる水の見込み: {{ outcome.water }} m³</li>
    <li>設備の負荷: {{ outcome.load }}%</li>
    <li>仕上がりのにごり: {{ outcome.clarity }} 度</li>
    <li v-for="risk in outcome.risks" :key="risk" class="caution">{{ risk }}</li>
    <li v-if="!outcome.risks.length">心配な点はありません</li>
  </ul>
</template>

<script>
const within = (text, low, high) => text.trim() !== "" && Number(text) >= low && Number(text) <= high;

export default {
  data: () => ({ intake: "1000", hours: "8", mud: "10", mistake: "", outcome: null }),
  methods: {
    run() {
      this.outcome = null;
      if (!within(this.intake, 1, 100000)) this.mistake = "くみ上げる量は 1〜100000 の数で入れてください";
      else if (!within(this.hours, 1, 24)) this.mistake = "時間は 1〜24 の数で入れてください";
      else if (!within(this.mud, 0, 1000)) this.mistake = "にごりは 0〜1000 の数で入れてください";
      else this.mistake = "";
      if (this.mistake) return;

      const load = this.intake / 1600;
      const clarity = this.mud * 0.02 * Math.max(1, load);
      const risks = [];
      if (load > 1) risks.push("注意: 過負荷です。ろ過池があふれるおそれがあります");
      if (clarity > 1) risks.push("注意: にごりが基準の 1 度を超えます。ろ過池の目詰まりに備えてください");
      this.outcome = {
        water: Math.round(this.intake * this.hours * (0.96 - this.mud / 2000)),
        load: Math.round(load * 100),
        clarity: clarity.toFixed(2),
        risks,
      };
    },
  },
};
</script>
