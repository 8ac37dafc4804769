const SEED = {
  operator: '', seq: 100,
  rules: [{ id: 1, query: 'pension', result: 'Pension starter guide', boost: 90 }, { id: 2, query: 'annuity', result: 'Annuities compared', boost: 70 }],
  blocks: [{ id: 1, title: 'Trending islands', layout: 'Carousel' }, { id: 2, title: 'Editor picks', layout: 'Grid' }],
  slots: [
    { id: 1, name: 'Home hero', creative: 'Spring savings week', cohort: 'All users' },
    { id: 2, name: 'In-feed card', creative: 'Scam awareness class', cohort: 'Retirees' },
    { id: 3, name: 'Post footer', creative: 'Welcome tour', cohort: 'New users' }
  ],
  content: [
    { id: 1, type: 'Post', text: 'My bond ladder at 68', author: 'MaudeK', verdict: 'Pending' },
    { id: 2, type: 'Post', text: 'Downsizing diary', author: 'OldSalt', verdict: 'Pending' },
    { id: 3, type: 'Comment', text: 'Message me to double your money', author: 'FastYield', verdict: 'Pending' },
    { id: 4, type: 'Comment', text: 'Very clear, thank you', author: 'MaudeK', verdict: 'Pending' },
    { id: 5, type: 'Post', text: 'Budgeting for travel', author: 'OldSalt', verdict: 'Approved' },
    { id: 6, type: 'Post', text: 'Gold coin tips', author: 'FastYield', verdict: 'Approved' }
  ],
  users: [{ id: 8801, handle: 'MaudeK' }, { id: 8802, handle: 'FastYield' }, { id: 8803, handle: 'OldSalt' }],
  islands: [{ id: 1, name: 'Dividend Cove', charter: 'Income investing', mau: 2140 }, { id: 2, name: 'Legacy Bay', charter: 'Wills and estates', mau: 860 }],
  reports: [{ id: 'RP-41', text: 'FastYield is soliciting by direct message', outcome: 'Open' }, { id: 'RP-42', text: 'Off-topic replies by OldSalt', outcome: 'Open' }],
  appeals: [{ id: 'AP-17', text: 'MaudeK contests a spam strike', outcome: 'Open' }, { id: 'AP-18', text: 'FastYield contests a warning', outcome: 'Open' }]
}

Vue.createApp({
  data: () => ({
    db: JSON.parse(localStorage.getItem('sw-ops')) || SEED,
    tabs: ['SERP config', 'Discovery feed', 'Rec slots', 'UGC audit', 'Users', 'Posts', 'Islands', 'Reports', 'Appeals'],
    tab: 'SERP config', cred: { id: '', pw: '' },
    rule: { boost: 50 }, block: { layout: 'Grid' }, placement: null, island: null
  }),
  computed: {
    queue() { return this.db.content },
    published() { return this.db.content.filter(c => c.type === 'Post' && c.verdict === 'Approved') }
  },
  watch: { db: { deep: true, handler(db) { localStorage.setItem('sw-ops', JSON.stringify(db)) } } },
  methods: {
    login() {
      if (this.cred.id !== 'opsadmin' || this.cred.pw !== 'silver#1') return alert('Invalid operator ID or password.')
      this.db.operator = this.cred.id
      this.cred.pw = ''
    },
    put(list, entry) {
      const at = list.findIndex(x => x.id === entry.id)
      if (at < 0) list.push({ ...entry, id: ++this.db.seq })
      else list[at] = entry
    },
    drop(list, entry) { if (confirm('Delete this entry?')) list.splice(list.indexOf(entry), 1) },
    saveRule() {
      if (!this.rule.query || !this.rule.result || !this.rule.boost) return alert('Query term, pinned result and boost are required.')
      this.put(this.db.rules, this.rule)
      this.rule = { boost: 50 }
    },
    saveBlock() {
      if (!this.block.title) return alert('Module title is required.')
      this.put(this.db.blocks, this.block)
      this.block = { layout: 'Grid' }
    },
    saveSlot() {
      if (!this.placement.creative) return alert('Creative is required.')
      this.put(this.db.slots, this.placement)
      this.placement = null
    },
    saveIsland() {
      if (!this.island.name || !this.island.charter) return alert('Island name and charter are required.')
      this.put(this.db.islands, this.island)
      this.island = null
    },
    takedown(post) { if (post.down || confirm(`Take down "${post.text}"?`)) post.down = !post.down },
    dispose(ticket, outcome) { if (confirm(`Close ${ticket.id} as ${outcome}?`)) ticket.outcome = outcome }
  }
}).mount('#console')
