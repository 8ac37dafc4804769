const NOMINAL = { pump: 70, valve: 80 }

Vue.createApp({
  data: () => ({
    tabs: { Status: '◉', Flow: '⇊', Units: '⚙', Sim: '∿' },
    tab: 'Status',
    ticks: 0,
    clock: new Date().toLocaleTimeString('en-GB'),
    lines: [{ name: 'Line A', m3: 4200 }, { name: 'Line B', m3: 3100 }],
    stages: [
      ['🌊', 'Raw water', 'River intake'], ['🧪', 'Coagulation', 'Alum dosing'], ['⏳', 'Sedimentation', 'Two basins'],
      ['▦', 'Filtration', 'Sand beds'], ['✨', 'Disinfection', 'Chlorine contact'], ['🚰', 'Treated water', 'Clear well']
    ],
    units: [
      { tag: 'P1', name: 'Intake pump', on: true },
      { tag: 'M1', name: 'Flash mixer', on: true },
      { tag: 'B1', name: 'Backwash blower', on: false },
      { tag: 'C1', name: 'Chlorinator', on: true },
      { tag: 'P2', name: 'Supply pump', on: true }
    ],
    asked: null,
    sim: '',
    error: '',
    prod: { inflow: 800, hours: 10, raw: 20 },
    pipe: { ...NOMINAL },
    forecast: null,
    hydraulics: null
  }),
  computed: {
    running() { return this.units.filter(u => u.on).length },
    total() { return this.lines.reduce((t, l) => t + l.m3, 0) },
    quality() {
      const t = this.ticks
      return {
        turbidity: (0.32 + 0.06 * Math.sin(t)).toFixed(2),
        ph: (7.2 + 0.12 * Math.sin(t * 0.7)).toFixed(2),
        chlorine: (0.8 + 0.08 * Math.sin(t * 1.3)).toFixed(2)
      }
    }
  },
  mounted() {
    setInterval(() => {
      this.ticks++
      this.clock = new Date().toLocaleTimeString('en-GB')
      this.lines[this.ticks % 2].m3++
    }, 4000)
  },
  methods: {
    openSim(kind) {
      this.sim = kind
      this.error = ''
    },
    switchUnit() {
      this.asked.on = !this.asked.on
      this.asked = null
    },
    runProduction() {
      const { inflow, hours, raw } = this.prod
      if (![inflow, hours, raw].every(n => n > 0)) {
        this.error = 'All values must be above 0.'
        return
      }
      const ntu = raw * 0.02 * inflow / 1000
      const risks = []
      if (inflow > 1000) risks.push('Overload: basins may overflow')
      if (ntu > 1) risks.push('Filter breakthrough: turbidity over 1 NTU')
      this.forecast = { m3: Math.round(inflow * hours * 0.95), load: Math.round(inflow / 10), ntu: ntu.toFixed(2), risks }
      this.sim = ''
    },
    runPipeline() {
      if (Object.values(this.pipe).some(n => n === '' || n < 0 || n > 100)) {
        this.error = 'Use 0 to 100.'
        return
      }
      const { pump, valve } = { ...this.pipe, ...NOMINAL }
      const risks = []
      if (this.pipe.pump > 90) risks.push('Pump overload: motor may overheat')
      if (this.pipe.pump > 0 && this.pipe.valve < 25) risks.push('Valve throttled: pipe may burst')
      this.hydraulics = { flow: Math.round(pump * valve * 0.15), bar: (pump * (1.6 - valve / 100) / 16).toFixed(1), risks }
      this.sim = ''
    }
  }
}).mount('#plant')
