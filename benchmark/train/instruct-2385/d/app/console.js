function digest(text) {
  let h = 5381
  for (const ch of 'qinghe:' + text) h = (h * 33 + ch.codePointAt(0)) % 9007199254740
  return h.toString(36)
}

function dataConsole() {
  return {
    page: 'home', wanted: 'home', dialog: '', form: {}, error: '', keyword: '',
    store: JSON.parse(localStorage.getItem('qinghe_console')) || {
      session: '', current: 'crm_prod', serial: 5,
      users: [{ account: 'dba', hash: digest('qinghe66'), nick: '林知夏', email: 'lin@example.com', dept: '运维部' }],
      dbs: [{ name: 'crm_prod', engine: 'MySQL' }, { name: 'wms_stage', engine: 'PostgreSQL' }],
      rows: [
        { id: 1, db: 'crm_prod', key: '松涛茶业', value: '杭州，年度合约' },
        { id: 2, db: 'crm_prod', key: '北辰书局', value: '天津，试用中' },
        { id: 3, db: 'crm_prod', key: '云栖民宿', value: '杭州，待续费' },
        { id: 4, db: 'wms_stage', key: '瓦楞纸箱', value: 'A 区，800 件' }
      ]
    },

    init() {
      this.$watch('store', s => localStorage.setItem('qinghe_console', JSON.stringify(s)))
    },
    get me() { return this.store.users.find(u => u.account === this.store.session) },
    get hits() {
      const k = this.keyword.trim().toLowerCase()
      return this.store.rows.filter(r => r.db === this.store.current && [r.key, r.value].some(t => t.toLowerCase().includes(k)))
    },
    get title() {
      return { login: '登录', register: '注册账号', row: this.form.id ? '更新记录' : '插入到 ' + this.store.current, drop: '删除记录', db: '建库', profile: '变更档案' }[this.dialog]
    },

    open(dialog, values) { this.form = { ...values }; this.error = ''; this.dialog = dialog },
    enter(page) {
      this.keyword = ''
      if (this.me) this.page = page
      else { this.wanted = page; this.open('login') }
    },
    logout() { this.page = this.wanted = 'home'; this.store.session = '' },
    text(field) { return (this.form[field] || '').trim() },
    submit() {
      this.error = this[this.dialog + 'Submit']() || ''
      if (!this.error) this.dialog = ''
    },

    loginSubmit() {
      const user = this.store.users.find(u => u.account === this.text('account'))
      if (!user || user.hash !== digest(this.form.password || '')) return '鉴权失败：账号或密码错误'
      this.store.session = user.account
      this.page = this.wanted
    },
    registerSubmit() {
      const account = this.text('account')
      if (!account || (this.form.password || '').length < 6) return '账号必填，密码至少 6 位'
      if (this.store.users.some(u => u.account === account)) return '该账号已被注册'
      this.store.users.push({ account, hash: digest(this.form.password), nick: account, email: '', dept: '' })
      return this.loginSubmit()
    },
    rowSubmit() {
      const values = { key: this.text('key'), value: this.text('value') }
      if (!values.key || !values.value) return '非空约束：键名与键值必填'
      if (this.form.id) Object.assign(this.store.rows.find(r => r.id === this.form.id), values)
      else this.store.rows.push({ id: this.store.serial++, db: this.store.current, ...values })
      this.keyword = ''
    },
    dropSubmit() { this.store.rows = this.store.rows.filter(r => r.id !== this.form.id) },
    dbSubmit() {
      const name = this.text('name')
      if (!name) return '库名必填'
      if (this.store.dbs.some(d => d.name === name)) return '库名已存在'
      this.store.dbs.push({ name, engine: this.form.engine })
    },
    profileSubmit() {
      const email = this.text('email')
      if (!this.text('nick')) return '昵称必填'
      if (email && !/^\S+@\S+\.\S+$/.test(email)) return '邮箱格式不合法'
      Object.assign(this.me, { nick: this.text('nick'), email, dept: this.text('dept') })
    }
  }
}
