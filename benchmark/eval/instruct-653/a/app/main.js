const initial = {
  me: '森田',
  here: '東京駅',
  orders: [
    { no: 'W101', task: '給湯器点検', client: '青葉商店', ward: '新宿区', street: '若葉台1-4', due: '2026-03-16', owner: '森田', state: '受領待ち' },
    { no: 'W102', task: '回線工事', client: '白石歯科', ward: '品川区', street: '汐見坂2-8', due: '2026-03-17', owner: '森田', state: '受領済' },
    { no: 'W103', task: '空調修理', client: '喫茶こもれび', ward: '台東区', street: '柳小路3-2', due: '2026-03-20', owner: '', state: '未割当' },
    { no: 'W104', task: 'メーター交換', client: '高野荘', ward: '世田谷区', street: '桜谷5-11', due: '2026-03-24', owner: '', state: '未割当' }
  ],
  notes: [{ kind: '新規案件', to: '森田', text: 'W101 給湯器点検 が割り当てられました' }]
}
const emptyForm = () => ({ task: '', client: '', ward: '新宿区', street: '', due: new Date().toISOString().slice(0, 10), owner: '' })

Vue.createApp({
  data: () => ({
    db: JSON.parse(localStorage.getItem('sagyo-db')) || initial,
    staff: ['森田', '小川', '藤井'],
    // 原点(東京駅)からの [東, 北] km
    spots: { 東京駅: [0, 0], 渋谷駅: [-5.9, -2.6], 池袋駅: [-5.1, 5.4] },
    wards: { 新宿区: [-5.7, 1.4], 品川区: [-3.3, -8], 台東区: [1.2, 3.5], 世田谷区: [-10.3, -3.9], 江東区: [4.5, -0.9], 港区: [-1.4, -2.6] },
    tab: '案件', panel: null, target: null, form: emptyForm(), error: '', flash: ''
  }),
  watch: {
    db: { deep: true, handler(v) { localStorage.setItem('sagyo-db', JSON.stringify(v)) } }
  },
  computed: {
    dueSoon() {
      return this.db.orders.filter(o => new Date(o.due) - Date.now() < 2 * 864e5)
    },
    route() {
      const [x, y] = this.offset(this.target)
      return [
        `${this.db.here}を出発`,
        `${x < 0 ? '西' : '東'}へ ${Math.abs(x).toFixed(1)} km`,
        `${y < 0 ? '南' : '北'}へ ${Math.abs(y).toFixed(1)} km`,
        `${this.address(this.target)} に到着`
      ]
    }
  },
  methods: {
    address: o => '東京都' + o.ward + o.street,
    offset(o) {
      const [wx, wy] = this.wards[o.ward], [sx, sy] = this.spots[this.db.here]
      const n = [...o.street].reduce((sum, c) => sum + c.charCodeAt(0), 0)
      return [wx - sx + (n % 7) / 10, wy - sy + (n % 5) / 10]
    },
    km(o) {
      const [x, y] = this.offset(o)
      return (Math.abs(x) + Math.abs(y)).toFixed(1)
    },
    move(t) { this.tab = t; this.error = this.flash = ''; this.panel = null },
    show(order, mode) { this.panel = { order, mode, to: '' }; this.error = this.flash = '' },
    navigate(o) { this.target = o; this.move('ナビ') },
    receive(o) {
      o.owner = this.db.me
      o.state = '受領済'
      this.panel = null
      this.flash = `${o.no} を${o.owner}が受領しました`
    },
    give(o, to) {
      const from = o.owner
      o.owner = to
      o.state = '受領待ち'
      const note = from
        ? { kind: '転送', to, text: `${o.no} ${o.task} が${from}から転送されました` }
        : { kind: '新規案件', to, text: `${o.no} ${o.task} が割り当てられました` }
      this.db.notes.unshift(note)
      this.flash = `${to}へ通知: ${note.text}`
    },
    hand() {
      if (!this.panel.to) { this.error = '担当者を選択してください'; return }
      this.give(this.panel.order, this.panel.to)
      this.panel = null
    },
    create() {
      const f = this.form
      if (!f.task || !f.client || !f.street || !f.due) { this.error = '* の項目は必須です'; return }
      const order = { ...f, no: 'W' + (101 + this.db.orders.length), owner: '', state: '未割当' }
      this.move('案件')
      this.flash = `${order.no} を登録しました`
      if (f.owner) this.give(order, f.owner)
      this.db.orders.push(order)
      this.form = emptyForm()
    }
  }
}).mount('#app')
