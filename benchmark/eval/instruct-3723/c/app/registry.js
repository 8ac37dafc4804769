const Registry = {
  prices: { com: 12, net: 14, org: 11, io: 38, dev: 16, co: 25, app: 18 },
  otherPrice: 20,
  takenNames: ['google', 'example', 'test', 'amazon', 'apple', 'facebook', 'microsoft', 'github', 'youtube',
    'twitter', 'wikipedia', 'netflix', 'openai', 'baidu', 'taken', 'domain', 'shop', 'news', 'namewell'],

  owned() {
    return JSON.parse(localStorage.getItem('namewell.owned') || '[]');
  },
  wellFormed(domain) {
    return domain.length <= 253 && /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,24}$/.test(domain);
  },
  isFree(domain) {
    const labels = domain.split('.').slice(0, -1);
    if (labels.some(label => this.takenNames.includes(label))) return false;
    return !this.owned().some(entry => entry.domain === domain);
  },
  price(domain) {
    const ending = domain.split('.').pop();
    return Object.hasOwn(this.prices, ending) ? this.prices[ending] : this.otherPrice;
  },
  register(entry) {
    localStorage.setItem('namewell.owned', JSON.stringify([...this.owned(), entry]));
  }
};
