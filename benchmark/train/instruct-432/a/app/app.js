Vue.createApp({
  data() {
    return {
      user: '', username: '', password: '', page: 'home', error: '', reportStatus: '',
      overview: { suppliers: 24, plans: 9, units: 12480, profit: 186500 },
      modules: [
        { page: 'supply', title: 'Supply chain management', text: 'Suppliers and the materials they deliver.' },
        { page: 'production', title: 'Production planning', text: 'What to build, how many and by when.' },
        { page: 'inventory', title: 'Inventory management', text: 'Stock on hand in the warehouse.' },
        { page: 'finance', title: 'Financial management', text: 'Income and expenses.' },
        { page: 'analysis', title: 'Real-time data analysis', text: 'Live figures for decision-makers.' },
        { page: 'reporting', title: 'Reporting', text: 'Summaries across the enterprise.' }
      ],
      suppliers: [
        { name: 'Kestrel Metals', material: 'Steel tube', contact: 'Nora Vance' },
        { name: 'Oakline Timber', material: 'Oak panels', contact: 'Idris Bell' },
        { name: 'Pellam Fixings', material: 'Bolts', contact: 'Mei Tarrant' }
      ],
      plans: [
        { product: 'Standing desk', quantity: 150, due: '2026-04-03' },
        { product: 'Bookcase', quantity: 80, due: '2026-04-20' }
      ],
      inventory: [
        { name: 'Steel tube', stock: 420, incoming: '' },
        { name: 'Oak panel', stock: 75, incoming: '' },
        { name: 'Bolt pack', stock: 900, incoming: '' }
      ],
      financialRecords: [
        { description: 'Desk order, Welby Schools', type: 'Income', amount: 32000 },
        { description: 'February payroll', type: 'Expense', amount: 14500 },
        { description: 'Showroom sales', type: 'Income', amount: 8600 }
      ],
      supplier: { name: '', material: '', contact: '' },
      plan: { product: '', quantity: '', due: '' },
      record: { type: 'Income', description: '', amount: '' }
    };
  },
  methods: {
    logIn() {
      if (!this.username || !this.password) {
        this.error = 'Please enter your username and password.';
        return;
      }
      this.user = this.username;
      this.go('home');
    },
    logOut() {
      this.user = this.password = this.error = '';
    },
    go(page) {
      this.page = page;
      this.error = '';
    },
    money(n) {
      return '$' + n.toLocaleString('en-US');
    },
    total(type) {
      return this.financialRecords.filter(r => r.type === type).reduce((sum, r) => sum + r.amount, 0);
    },
    complete(form) {
      this.error = Object.values(form).includes('') ? 'All fields are required.' : '';
      return !this.error;
    },
    addSupplier() {
      if (!this.complete(this.supplier)) return;
      this.suppliers.push(this.supplier);
      this.supplier = { name: '', material: '', contact: '' };
    },
    addPlan() {
      if (!this.complete(this.plan)) return;
      this.plans.push(this.plan);
      this.plan = { product: '', quantity: '', due: '' };
    },
    addStock(item) {
      item.stock += item.incoming;
      item.incoming = '';
    },
    addRecord() {
      if (!this.complete(this.record)) return;
      this.records.push(this.record);
      this.record = { type: 'Income', description: '', amount: '' };
    },
    generateReport() {
      this.reportStatus = 'Report generated successfully.';
    }
  }
}).mount('#erp');
