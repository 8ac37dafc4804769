Vue.createApp({
  data() {
    return {
      tab: 'Rates',
      admin: 'office@helpinghours.example',
      sessions: {
        am: { name: 'Morning', hours: '9:00am-12:00pm', price: 35 },
        pm: { name: 'Afternoon', hours: '1:00pm-4:00pm', price: 35 },
        full: { name: 'Whole day', hours: '9:00am-4:00pm', price: 65 },
      },
      orders: JSON.parse(localStorage.getItem('hh_orders') || '[]'),
      draft: null,
      problems: [],
      thanks: '',
    };
  },
  computed: {
    days() {
      return Array.from({ length: 30 }, (_, n) =>
        new Date(Date.now() + (n + 1) * 864e5).toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' }));
    },
    total() {
      return this.draft.visits.reduce((sum, v) => sum + (v.session ? this.sessions[v.session].price : 0), 0);
    },
  },
  methods: {
    begin() {
      this.problems = [];
      this.thanks = '';
      this.draft = { name: '', email: '', job: 'House cleaning', visits: [{ day: '', session: '' }], payment: 'Card', card: '' };
    },
    review({ name, email, visits, payment, card }) {
      const found = [];
      const clash = (a, b) => a !== b && a.day === b.day && (a.session === b.session || a.session === 'full');
      if (!name) found.push('Tell us your name.');
      if (!/^[^@\s]+@[^@\s]+\.[a-z]{2,}$/i.test(email)) found.push('Enter a valid e-mail address.');
      if (visits.some(v => !v.day || !v.session)) found.push('Pick a day and hours on every line.');
      else if (visits.some(a => visits.some(b => clash(a, b)))) found.push('Two of your visits overlap.');
      if (payment === 'Card' && !/^\d{13,19}$/.test(card.replace(/[ -]/g, ''))) found.push('Enter a valid card number.');
      return found;
    },
    complete() {
      this.problems = this.review(this.draft);
      if (this.problems.length) return;
      const { name, email, job, payment, visits } = this.draft;
      const ref = 'HH-' + (201 + this.orders.length);
      const lines = visits.map(v => {
        const s = this.sessions[v.session];
        return `${v.day}: ${s.name} ${s.hours}, $${s.price}`;
      });
      this.orders.unshift({ ref, name, email, job, payment, lines, total: this.total });
      localStorage.setItem('hh_orders', JSON.stringify(this.orders));
      this.thanks = `Thank you, ${name}! Order ${ref} is paid and confirmed.`;
      this.tab = 'My reservations';
      this.draft = null;
    },
  },
}).mount('#app');
