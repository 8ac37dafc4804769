<template>
  <h1>みなも浄水場 見える化ボード</h1>
  <section id="now">
    <h2>いまのようす</h2>
    <ul>
      <li>水のきれいさ: にごり {{ wave(0.2, 0.04) }} 度 / pH {{ wave(7.2, 0.12) }} / 残留塩素 {{ wave(0.55, -0.05) }} mg/L</li>
      <li>動いている機械: {{ machines.filter((m) => m.on).length }} / {{ machines.length }} 台</li>
      <li>水をつくる速さ: {{ sum((m) => (m.on && m.rate) || 0) }} m³/時</li>
      <li class="made">今日できた水: {{ sum((m) => Math.floor(m.made || 0)) }} m³</li>
    </ul>
    <small>{{ clock }} 時点(3秒ごとに更新)</small>
  </section>
  <section>
    <h2>水ができるまで</h2>
    <ol class="flow">
      <li v-for="stage in stages" :key="stage"><span>{{ stage }}</span></li>
    </ol>
  </section>
  <section id="machines">
    <h2>機械のようす</h2>
    <ul>
      <li v-for="m in machines" :key="m.name">
        {{ m.name }} — <b>{{ m.on ? "運転中" : "停止中" }}</b>
        <template v-if="m.rate">(能力 {{ m.rate }} m³/時、今日 {{ Math.floor(m.made) }} m³)</template>
        <el-button size="small" style="margin-left: 8px" @click="m.on = !m.on">{{ m.on ? "止める" : "動かす" }}</el-button>
      </li>
    </ul>
  </section>
  <section>
    <h2>もしもの計算</h2>
    <p>条件を変えて、起こりそうな困りごとを先に確かめます。</p>
    <el-button @click="trial = 'output'">水づくりをためす</el-button>
    <el-button @click="trial = 'pipe'">管とポンプをためす</el-button>
  </section>
  <el-drawer :model-value="!!trial" :title="trial === 'pipe' ? '管とポンプの試算' : '水づくりの試算'" size="380px" @close="trial = ''">
    <OutputTrial v-if="trial === 'output'" />
    <PipeTrial v-if="trial === 'pipe'" />
  </el-drawer>
</template>

<script>
import OutputTrial from "./components/OutputTrial.vue";
import PipeTrial from "./components/PipeTrial.vue";

const time = () => new Date().toLocaleTimeString("ja-JP");

export default {
  components: { OutputTrial, PipeTrial },
  data: () => ({
    tick: 0,
    clock: time(),
    trial: "",
    stages: ["川の水(原水)", "取水", "凝集", "沈でん", "ろ過", "消毒", "飲み水(浄水)"],
    machines: [
      { name: "1号浄水ユニット", on: true, rate: 600, made: 5400 },
      { name: "2号浄水ユニット", on: true, rate: 600, made: 5100 },
      { name: "3号浄水ユニット", on: false, rate: 400, made: 900 },
      { name: "汚泥かき寄せ機", on: true },
      { name: "逆洗ポンプ", on: false },
    ],
  }),
  mounted() {
    this.timer = setInterval(() => {
      this.tick++;
      this.clock = time();
      for (const m of this.machines) if (m.on && m.rate) m.made += m.rate / 1200;
    }, 3000);
  },
  unmounted() {
    clearInterval(this.timer);
  },
  methods: {
    wave(middle, swing) {
      return (middle + swing * Math.sin(this.tick * 0.9)).toFixed(2);
    },
    sum(pick) {
      return this.machines.reduce((total, m) => total + pick(m), 0);
    },
  },
};
</script>
