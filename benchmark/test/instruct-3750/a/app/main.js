const POSTS = [
  { title: 'Wipe before you send', body: 'Back up, sign out of your cloud account, then run a factory reset.' },
  { title: 'March market notes', body: 'Flagship values usually dip in the fortnight after a new launch.' },
  { title: 'Where batteries go', body: 'Cobalt and lithium are recovered at our partner plant.' }
];
const RATES = { likeNew: 1, good: 0.85, worn: 0.6 };

function rephone() {
  const following = localStorage.getItem('rephone_follow') === 'yes';
  return {
    view: 'home',
    menu: [['home', 'Home'], ['check', 'Check Recycling Price'], ['scan', 'Scan QR Code'], ['account', 'Public Account']],
    phones: [
      { model: 'iPhone 13', brand: 'Apple', year: 2021, base: 1900 },
      { model: 'iPhone 15 Pro', brand: 'Apple', year: 2023, base: 4600 },
      { model: 'Galaxy S23', brand: 'Samsung', year: 2023, base: 2300 },
      { model: 'Mate 60', brand: 'Huawei', year: 2023, base: 3100 },
      { model: 'Redmi Note 12', brand: 'Xiaomi', year: 2022, base: 420 }
    ],
    model: '',
    condition: 'Good',
    quote: { model: '', condition: '', price: 0 },
    scanText: 'Place the QR code inside the frame.',
    followed: following,
    articles: following ? POSTS : [],

    check() {
      const wanted = this.model.trim().toLowerCase();
      const phone = this.phones.find(p => p.model.toLowerCase() === wanted) || {};
      this.quote = { model: this.model, condition: this.condition, price: Math.round(phone.base * RATES[this.condition]) };
      this.view = 'result';
    },

    scan() {
      this.scanText = 'QR code scanning is coming soon.';
    },

    toggleFollow() {
      if (this.followed) {
        localStorage.removeItem('rephone_follow');
        this.followed = false;
        this.articles = [];
      } else {
        localStorage.setItem('rephone_follow', 'yes');
        this.articles = POSTS;
      }
    }
  };
}
