const users = [{ name: 'robin', password: 'Oak-tree-42' }]

const starter = [
  { id: 1, site: 'Postbox Mail', account: 'rkeane@example.com', password: 'Lantern!58fog' },
  { id: 2, site: 'River Bank', account: 'keane_saver', password: 'V7#ripple-Moss' },
  { id: 3, site: 'Flickhouse', account: 'moviefan88', password: 'popcorn1' },
  { id: 4, site: 'Codeyard', account: 'rk-dev', password: 'Tabs&Spaces204' }
]

Vue.createApp({
  data: () => ({
    owner: sessionStorage.getItem('keyring-owner'),
    loginName: '',
    loginPass: '',
    error: '',
    tab: 'Vault',
    entries: JSON.parse(localStorage.getItem('keyring-entries')) || starter,
    search: '',
    revealed: {},
    entry: null,
    options: { length: 16, upper: true, digits: true, symbols: true },
    generated: '',
    candidate: '',
    rating: ''
  }),

  computed: {
    matches() {
      const needle = this.search.trim().toLowerCase()
      return this.entries.filter(e => (e.site + ' ' + e.account).toLowerCase().includes(needle))
    }
  },

  watch: {
    entries: {
      deep: true,
      handler(list) { localStorage.setItem('keyring-entries', JSON.stringify(list)) }
    }
  },

  methods: {
    login() {
      const user = users.find(u => u.name === this.loginName && u.password)
      if (!user || !this.loginPass) {
        this.error = 'Login failed'
        return
      }
      this.owner = user.name
      this.loginPass = this.error = ''
      sessionStorage.setItem('keyring-owner', user.name)
    },
    logout() {
      this.owner = null
      this.error = ''
      this.revealed = {}
      sessionStorage.removeItem('keyring-owner')
    },
    openDrawer(e) {
      this.error = ''
      this.entry = { site: '', account: '', password: '', ...e }
    },
    save() {
      const { id, site, account, password } = this.entry
      if (!site || !account || !password.trim()) {
        this.error = 'All fields required'
        return
      }
      if (id) this.entries.map(e => (e.id === id ? this.entry : e))
      else this.entries.push({ id: Date.now() + Math.random(), site, account, password })
      this.entry = null
      this.search = ''
    },
    remove(e) {
      if (confirm('Delete ' + e.site + '?')) this.entries = this.entries.filter(x => x.id !== e.id)
    },
    generate() {
      let pool = 'abcdefghijklmnopqrstuvwxyz'
      if (this.upper) pool += 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
      if (this.digits) pool += '0123456789'
      if (this.symbols) pool += '!@#$%^&*'
      this.generated = Array.from({ length: this.length || 8 }, () => pool[Math.floor(Math.random() * pool.length)]).join('')
    },
    check() {
      const tests = [/.{12}/, /[a-z]/, /[A-Z]/, /\d/, /\W/]
      const score = tests.map(t => t.test(this.candidate)).length
      this.rating = !this.candidate ? '' : score >= 5 ? 'Strong' : score >= 3 ? 'Fair' : 'Weak'
    }
  }
}).mount('#app')
