const STORAGE_KEY = 'composer-sources';

const DEFAULTS = {
  currentId: 1,
  sources: [
    { id: 1, name: 'Main Registry', url: 'https://repo.example.org', type: 'composer', description: 'Default public packages' },
    { id: 2, name: 'Northwind Mirror', url: 'https://northwind.example.com/composer', type: 'composer', description: 'Synced every five minutes' },
    { id: 3, name: 'Team Satis', url: 'http://satis.example.net', type: 'composer', description: 'Private company packages' }
  ]
};

function isAddress(text) {
  return /^https?:\/\/(localhost|[\w-]+(\.[\w-]+)+)(:\d{1,5})?(\/\S*)?$/i.test(text);
}

function manager() {
  const saved = JSON.parse(localStorage.getItem(STORAGE_KEY)) || DEFAULTS;
  return {
    sources: saved.sources,
    currentId: saved.currentId,
    tab: 'sources',
    draft: null,
    doomed: null,
    editingId: null,
    fields: {},
    error: '',
    notice: '',

    get current() {
      return this.sources.find(s => s.id === this.currentId);
    },
    statusOf(source) {
      const link = /^https/i.test(source.url) ? 'encrypted' : 'unencrypted';
      return (source.id === this.currentId ? 'Active' : 'Standby') + ', ' + link;
    },
    commit(message) {
      this.notice = message;
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ sources: this.sources, currentId: this.currentId }));
    },
    startAdd() {
      this.startEdit({ id: null, name: '', url: '', type: 'composer', description: '' });
    },
    startEdit(source) {
      this.editingId = source.id;
      this.fields = { ...source };
      this.error = '';
      this.notice = '';
      this.draft = true;
    },
    save() {
      const entry = { ...this.fields, name: this.fields.name.trim(), url: this.fields.url.trim() };
      if (!entry.name || !entry.url) {
        this.error = 'Name and URL are required.';
      } else if (!isAddress(entry.url)) {
        this.error = 'Enter a valid URL starting with http:// or https://.';
      } else if (this.sources.some(s => s.id !== entry.id && s.name.toLowerCase() === entry.name.toLowerCase())) {
        this.error = 'A source with this name already exists.';
      } else {
        if (this.editingId) this.sources = this.sources.map(s => (s.id === entry.id ? entry : s));
        else this.sources.push({ ...entry, id: Math.max(...this.sources.map(s => s.id)) + 1 });
        this.draft = null;
        this.commit('Source saved.');
      }
    },
    switchTo(source) {
      this.currentId = source.id;
      this.commit('Source switched.');
    },
    askDelete(source) {
      if (source.id === this.currentId) this.notice = 'The current source cannot be deleted. Switch to another source first.';
      else this.doomed = source;
    },
    remove() {
      this.sources = this.sources.filter(s => s.id !== this.doomed.id);
      this.doomed = null;
      this.commit('Source deleted.');
    }
  };
}
