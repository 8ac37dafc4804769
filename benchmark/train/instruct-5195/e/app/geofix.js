const ACCOUNTS = { surveyor: 'datum84' }

function sexagesimal(degrees, hemispheres) {
  const hundredths = Math.round(Math.abs(degrees) * 360000)
  const d = Math.floor(hundredths / 360000)
  const m = Math.floor((hundredths % 360000) / 6000)
  const s = (hundredths % 6000) / 100
  return `${d}° ${m}' ${s.toFixed(2)}" ${hemispheres[degrees < 0 ? 1 : 0]}`
}

function within(text, limit) {
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) && Math.abs(text) <= limit
}

Vue.createApp({
  data: () => ({
    operator: '', id: '', secret: '',
    tab: 'fix', fix: null, ident: '', serial: 0, waypoints: [],
    lat: '', lon: '', dms: null,
    sectors: [
      { name: 'Alder Heights', tint: '#dcebd2' },
      { name: 'Mill Quarter', tint: '#eee6d6' },
      { name: 'Ferry Docks', tint: '#e3e2ec' },
      { name: 'Heron Park', tint: '#cfe6cd' }
    ]
  }),
  methods: {
    signOn() {
      if (!ACCOUNTS[this.id] || !this.secret) return alert('Sign-on rejected. Check your operator ID and password.')
      this.operator = this.id
      this.secret = ''
    },
    takeFix(event) {
      const box = event.currentTarget.getBoundingClientRect()
      const x = Math.round((event.clientX - box.left) / box.width * 800)
      const y = Math.round((event.clientY - box.top) / box.height * 400)
      this.fix = { x, y, sector: this.sectors[(y >= 200 ? 2 : 0) + (x >= 400 ? 1 : 0)].name }
    },
    position(p) {
      return `Lat ${(31.26 - p.y / 10000).toFixed(4)}, Lon ${(121.42 + p.x / 10000).toFixed(4)}`
    },
    plot() {
      if (!this.fix) return alert('Take a fix on the basemap first.')
      this.serial++
      this.waypoints.push({ ...this.fix, ident: this.ident || 'WPT' + this.serial })
      this.ident = ''
      this.tab = 'wpt'
    },
    relabel(w) {
      const ident = (prompt('New ident', w.ident) || '').trim()
      if (ident) w.ident = ident
    },
    purge(w) {
      if (confirm(`Purge ${w.ident}?`)) this.waypoints.splice(this.waypoints.indexOf(w), 1)
    },
    transform() {
      this.dms = null
      if (!within(this.lat, 90)) return alert('Lat must be a number from -90 to 90.')
      if (!within(this.lon, 180)) return alert('Lon must be a number from -180 to 180.')
      this.dms = { lat: sexagesimal(+this.lat, 'NS'), lon: sexagesimal(+this.lon, 'EW') }
    }
  }
}).mount('#app')
