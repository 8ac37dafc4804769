const places = [
  { name: 'Alder Clinic', kind: 'Health', address: '4 Alder Row', hours: '08:00–20:00', tel: '555-0111', x: 130, y: 160 },
  { name: 'Bayview Hospital', kind: 'Health', address: '70 Quay Road', hours: 'Open 24 hours', tel: '555-0122', x: 565, y: 160 },
  { name: 'Millbrook School', kind: 'Education', address: '15 Mill Street', hours: '08:30–16:00', tel: '555-0133', x: 140, y: 280 },
  { name: 'Central Library', kind: 'Education', address: '2 Civic Square', hours: '09:00–21:00', tel: '555-0144', x: 360, y: 155 },
  { name: 'Linden Gardens', kind: 'Leisure', address: '31 Linden Walk', hours: '06:00–22:00', tel: '555-0155', x: 360, y: 275 },
  { name: 'North Bus Station', kind: 'Transport', address: '9 Depot Lane', hours: '05:00–23:30', tel: '555-0166', x: 565, y: 55 }
]

Vue.createApp({
  data: () => ({
    section: 'Map', form: null, error: '', notice: '',
    places, picked: '', zoom: 1, cx: 400, cy: 220,
    keyword: '', kind: '', kinds: [...new Set(places.map(p => p.kind))],
    services: ['Bulky waste pickup', 'Water meter check', 'Home repair visit'],
    projects: [{ name: 'Quay Road cycle lane', votes: 128 }, { name: 'Night market', votes: 94 }, { name: 'Street trees', votes: 61 }],
    saved: JSON.parse(localStorage.getItem('ashbourne-bay')) || {
      bookings: [],
      votes: [],
      feedback: [{ type: 'Suggestion', subject: 'More benches', details: 'The bus queue has nowhere to sit.', location: 'Depot Lane' }]
    }
  }),
  computed: {
    place() { return places.find(p => p.name === this.picked) },
    matches() {
      const word = this.keyword.toLowerCase()
      return places.filter(p => (!this.kind || p.kind === this.kind) && `${p.name} ${p.kind} ${p.address}`.toLowerCase().includes(word))
    }
  },
  watch: {
    saved: { deep: true, handler(value) { localStorage.setItem('ashbourne-bay', JSON.stringify(value)) } }
  },
  methods: {
    go(section, notice = '') { Object.assign(this, { section, notice, form: null }) },
    open(form) { Object.assign(this, { form, error: '', notice: '' }) },
    pan(dx, dy) {
      this.cx = Math.min(800, Math.max(0, this.cx + dx))
      this.cy = Math.min(440, Math.max(0, this.cy + dy))
    },
    locate(p) {
      Object.assign(this, { picked: p.name, cx: p.x, cy: p.y, zoom: 2 })
      this.go('Map')
    },
    requestService() {
      const f = this.form
      if (!f.name || !f.address || !f.date) { this.error = 'Name, address and date are required.'; return }
      this.saved.bookings.unshift({ ...f })
      this.go('Services', `${f.title} booked for ${f.date}.`)
    },
    voted(p) { return this.saved.votes.includes(p.name) },
    vote(p) { this.saved.votes = this.voted(p) ? this.saved.votes.filter(n => n !== p.name) : [...this.saved.votes, p.name] },
    compose(type) { this.open({ title: 'New feedback', type, subject: '', details: '', location: '' }) },
    sendFeedback() {
      const { type, subject, details, location } = this.form
      if (!subject || !details) { this.error = 'Subject and details are required.'; return }
      this.saved.feedback.unshift({ type, subject, details, location })
      this.go('Feedback', `${type} recorded.`)
    },
    withdraw(i) {
      if (!confirm('Withdraw this entry?')) return
      this.saved.feedback.splice(i, 1)
      this.notice = 'Withdrawn.'
    }
  }
}).mount('#city')
