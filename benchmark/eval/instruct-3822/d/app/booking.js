const SLOTS = {
  am: { label: 'Morning 9:00am-12:00pm', price: 35 },
  pm: { label: 'Afternoon 1:00pm-4:00pm', price: 35 },
  day: { label: 'Full day 9:00am-4:00pm', price: 65 },
};

function booking() {
  return {
    tab: 'Book',
    admin: 'admin@bluehour.example',
    name: '', email: '', service: 'Cleaning', pay: 'Card', method: 'Card',
    rows: [{ key: 0, date: '', slot: '' }],
    seq: 1,
    errors: [],
    orders: JSON.parse(localStorage.getItem('bluehour_orders') || '[]'),
    dates: Array.from({ length: 30 }, (_, i) =>
      new Date(Date.now() + (i + 1) * 864e5).toLocaleDateString('en-US', { month: 'short', day: 'numeric', year: 'numeric' })),

    price(row) { return SLOTS[row.slot]?.price ?? 0; },
    get total() { return this.rows.reduce((n, r) => n + this.price(r), 0); },
    get mail() {
      return this.orders.flatMap(o => [`${o.email} (customer)`, `${this.admin} (administrator)`].map(to => ({
        to,
        subject: `Order summary ${o.ref}`,
        body: [`${o.service} for ${o.name}`, ...o.lines, `Total $${o.total}`].join('\n'),
      })));
    },

    addRow() { this.rows.push({ key: this.seq++, date: '', slot: '' }); },

    checkout() {
      const clash = this.rows.some((a, i) => this.rows.slice(i + 1).some(b =>
        a.date && a.date === b.date && (a.slot === b.slot || a.slot === 'day' || b.slot === 'day')));
      this.errors = [
        !this.name.trim() && 'Name required',
        !/^[^@\s]+@[^@\s]+\.[^@\s]{2,}$/.test(this.email.trim()) && 'Valid email required',
        this.rows.some(r => !r.date || !r.slot) && 'Date and slot required',
        clash && 'Sessions overlap',
      ].filter(Boolean);
      if (this.errors.length) return;

      this.orders.unshift({
        ref: 'BH-' + (2001 + this.orders.length),
        name: this.name.trim(), email: this.email.trim(), service: this.service, method: this.method, total: this.total,
        lines: this.rows.map(r => `${r.date} · ${SLOTS[r.slot].label} · $${this.price(r)}`),
      });
      localStorage.setItem('bluehour-orders', JSON.stringify(this.orders));
      this.name = this.email = '';
      this.rows = [{ key: this.seq++, date: '', slot: '' }];
      this.tab = 'Orders';
    },
  };
}
