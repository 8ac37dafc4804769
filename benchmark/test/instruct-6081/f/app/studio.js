const SHELF = [
  { id: 1, title: 'The Patient Bakery', concept: 'Growing a food business without investors', ideas: 'Cash flow, first hires', status: 'Draft', chapters: [
    { heading: 'One Oven', body: 'I began with a rented oven and a notebook of debts.' },
    { heading: 'The First Hire', body: 'Time is money. Around 90% of bakers hire too late. I waited until my wrists gave out.' }] },
  { id: 2, title: 'Sundays Off', concept: 'A founder learns to rest', ideas: 'Family, habits', status: 'Draft', chapters: [
    { heading: 'The Phone Drawer', body: 'We locked the phones away and went to the lake.' }] }
];
const LIBRARY = [
  { tags: /fund|invest|cash|financ|capital/, source: 'Small Firm Finance Review, 2024', text: 'Firms that forecast cash weekly seek outside funding later and on better terms.' },
  { tags: /market|brand|customer|sales|pric/, source: 'Ortega, The Repeat Buyer', text: 'Referrals and retention are the cheapest marketing channels for young brands.' },
  { tags: /lead|team|hir|manag|remote/, source: 'Journal of Founding Teams, 2023', text: 'Leadership built on written goals keeps early teams together longer.' },
  { tags: /habit|balance|burnout|life|productiv/, source: 'Founder Wellbeing Survey, 2025', text: 'A fixed weekly day off is the habit most linked with lower burnout.' }
];
const BORROWED = ['time is money', 'think outside the box', 'the customer is always right', 'stay hungry', 'to be or not to be', 'it was the best of times', 'in today\'s fast-paced world'];

function studio() {
  return {
    author: localStorage.getItem('ink-author'),
    books: JSON.parse(localStorage.getItem('ink-books')) || SHELF,
    email: '', pw: '', note: '', view: 'Books', openId: 1, slot: null, topic: '', findings: [], report: [],
    fresh: { title: '', concept: '', ideas: '' },
    draft: { heading: '', body: '' },
    get book() { return this.books.find(b => b.id === this.openId) || this.books[0]; },
    store() { localStorage.setItem('inkBooks', JSON.stringify(this.books)); },
    go(view) { this.view = view; this.note = ''; this.slot = null; this.report = []; },
    login() {
      if (this.email.trim() !== 'dana@founderink.example' || this.pw !== 'chapter1') { this.note = 'Bad email or password.'; return; }
      this.author = 'Dana Whitlock';
      this.pw = '';
      localStorage.setItem('ink-author', this.author);
      this.go('Books');
    },
    logout() { localStorage.removeItem('ink-author'); this.author = null; this.note = ''; },
    create() {
      if (!this.fresh.title.trim() || !this.fresh.concept.trim()) { this.note = 'Title and concept required.'; return; }
      this.openId = Math.max(0, ...this.books.map(b => b.id)) + 1;
      this.books.unshift({ ...this.fresh, id: this.openId, status: 'Draft', chapters: [] });
      this.fresh = { title: '', concept: '', ideas: '' };
      this.note = 'Added.';
      this.store();
    },
    drop(b) { if (confirm('Delete book?')) { this.books = this.books.filter(x => x.id !== b.id); this.store(); } },
    publish(b) {
      if (!b.chapters.length) { this.note = 'Write a chapter first.'; return; }
      b.status = 'Published';
      this.note = '';
      this.store();
    },
    generate() {
      this.book.chapters.push({ heading: 'Introduction', body: 'In today\'s fast-paced world, success takes vision and hard work. This chapter explores the key principles of the journey ahead.' });
      this.store();
    },
    edit(i) { this.slot = i; this.draft = { heading: '', body: '', ...this.book.chapters[i] }; },
    saveChapter() {
      if (!this.draft.heading.trim() || !this.draft.body.trim()) { this.note = 'Heading and text required.'; return; }
      this.book.chapters[this.slot] = { ...this.draft };
      this.slot = null;
      this.note = 'Saved.';
      this.store();
    },
    research() {
      const t = this.topic.trim();
      this.note = t ? '' : 'Topic required.';
      this.findings = !t ? [] : [
        ...LIBRARY.filter(s => s.tags.test(t.toLowerCase())),
        { source: `Founder Casebook: ${t}`, text: `Owners interviewed about ${t} did best with a small trial and one measure of progress.` },
        { source: `Trade press digest: ${t}`, text: `Coverage of ${t} centres on cost, timing and early mistakes.` }
      ];
    },
    check() {
      const sentences = this.book.chapters.flatMap(c => c.body.split(/(?<=[.!?])\s+/)).filter(Boolean);
      if (!sentences.length) { this.note = 'No text to check.'; return; }
      const copied = sentences.filter((s, i) => sentences.indexOf(s) < i || BORROWED.some(p => s.toLowerCase().includes(p)));
      const shaky = sentences.filter(s => /\d|\b(always|never|everyone|guaranteed)\b/i.test(s) && !/according to|source:/i.test(s));
      const score = bad => `${Math.round(100 * (1 - bad.length / sentences.length))}% (${bad.length} of ${sentences.length} sentences flagged)`;
      this.report = [
        { head: 'Originality ' + score(copied), lines: copied.map(s => 'Borrowed or repeated: ' + s) },
        { head: 'Accuracy ' + score(shaky), lines: shaky.map(s => 'Needs a source: ' + s) }
      ];
    },
    manuscript() {
      return [this.book.title, 'by ' + this.author, ...this.book.chapters.map((c, i) => `Chapter ${i + 1}: ${c.heading}\n${c.body}`)].join('\n\n');
    },
    download() {
      const a = document.createElement('a');
      a.href = URL.createObjectURL(new Blob([this.manuscript()], { type: 'text/plain' }));
      a.download = this.book.title + '.txt';
      a.click();
    }
  };
}
