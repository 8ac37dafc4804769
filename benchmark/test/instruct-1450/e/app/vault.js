const MASTERS = { imogen: 'Tide-Lantern-7', rafael: 'Copper-Kite-3' };
const SEED = {
  imogen: [
    { id: 1, service: 'Pigeon Mail', login: 'imogen.h', secret: 'vR8!plum-Orbit22' },
    { id: 2, service: 'Granite Bank', login: 'ihale804', secret: 'Kq7#tundra_Fox91' },
    { id: 3, service: 'Reelhouse', login: 'moviegoer', secret: 'qwerty12' },
    { id: 4, service: 'Office Mail', login: 'hale.ops', secret: 'Marble482x' }
  ],
  rafael: [{ id: 1, service: 'Pedal Club', login: 'rafa.rides', secret: 'Gear$hift-5580' }]
};
const BREACHED = /password|passw0rd|qwerty|123456\d*|letmein|admin|welcome|iloveyou|abc123|monkey|dragon|football|sunshine/gi;

function vault() {
  return {
    store: JSON.parse(localStorage.getItem('keystead')) || SEED,
    owner: sessionStorage.getItem('keystead-owner'),
    denied: '', rejected: '', query: '', dialog: '', probe: '', minted: '',
    activeId: null, unmasked: false,
    draft: { service: '', login: '', secret: '' },
    options: { size: '16', digits: true, symbols: true },

    get mine() { return this.store[this.owner] || []; },
    get active() { return this.mine.find(c => c.id === this.activeId); },
    get matches() {
      const q = this.query.trim().toLowerCase();
      return this.mine.filter(c => `${c.service} ${c.login}`.toLowerCase().includes(q));
    },

    unlock(form) {
      const id = form.vaultId.value.trim().toLowerCase();
      if (MASTERS[id] !== form.master.value) { this.denied = 'Authentication failed.'; return; }
      sessionStorage.setItem('keystead-owner', id);
      this.denied = '';
      this.owner = id;
    },
    lock() {
      sessionStorage.removeItem('keystead-owner');
      this.query = '';
      this.activeId = this.owner = null;
    },
    write(list) {
      this.store[this.owner] = list;
      localStorage.setItem('keystead', JSON.stringify(this.store));
    },
    compose(existing) {
      this.draft = { service: '', login: '', secret: '', ...existing };
      this.rejected = '';
      this.dialog = 'credential';
    },
    commit() {
      const c = { ...this.draft };
      if (![c.service, c.login, c.secret].every(v => v.trim())) { this.rejected = 'Service, login ID and secret are all mandatory.'; return; }
      if (c.id) {
        this.write(this.mine.map(old => old.id === c.id ? c : old));
      } else {
        c.id = Math.max(0, ...this.mine.map(old => old.id)) + 1;
        this.write([...this.mine, c]);
      }
      this.activeId = c.id;
      this.unmasked = false;
      this.dialog = this.query = '';
    },
    purge() {
      if (confirm(`Purge ${this.active.service}?`)) this.write(this.mine.filter(c => c.id !== this.activeId));
    },
    mint() {
      let pool = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ';
      if (this.options.digits) pool += '23456789';
      if (this.options.symbols) pool += '!@#$%^&*';
      const bytes = crypto.getRandomValues(new Uint32Array(this.options.size.length));
      this.minted = Array.from(bytes, b => pool[b % pool.length]).join('');
    },
    entropy(secret = '') {
      const core = secret.replace(BREACHED, 'x').replace(/(.)\1+/g, '$1');
      const pool = (/[a-z]/.test(core) ? 26 : 0) + (/[A-Z]/.test(core) ? 26 : 0) + (/\d/.test(core) ? 10 : 0) + (/[^a-z\d]/i.test(core) ? 32 : 0);
      return Math.round(core.length * Math.log2(pool || 1));
    },
    posture(secret) {
      const bits = this.entropy(secret);
      return bits < 50 ? 'Weak' : bits < 75 ? 'Moderate' : 'Strong';
    }
  };
}
