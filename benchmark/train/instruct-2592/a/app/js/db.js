var db = JSON.parse(localStorage.getItem('silverWealth')) || {
  staff: null,
  lookup: [{ term: 'pension', top: 'Pension basics in ten minutes' }, { term: 'gold', top: 'Is gold still a safe haven?' }],
  explore: [{ name: 'Trending', layout: 'Grid', shown: 'Visible' }, { name: 'For beginners', layout: 'List', shown: 'Visible' }, { name: 'Expert voices', layout: 'Carousel', shown: 'Hidden' }],
  spots: [{ place: 'Home banner', content: 'Spring savings challenge', shown: 'Visible' }, { place: 'Feed slot', content: 'Bond ladders explained', shown: 'Visible' }],
  queue: [
    { kind: 'Post', text: 'My first year of retirement', by: 'Edith Crane', state: 'Waiting' },
    { kind: 'Post', text: 'Downsizing the family home', by: 'Hugo Bell', state: 'Waiting' },
    { kind: 'Comment', text: 'Very clear, thank you', by: 'Mei Tanaka', state: 'Waiting' },
    { kind: 'Comment', text: 'Message me to double your money', by: 'Rex Dolan', state: 'Waiting' }
  ],
  members: [{ name: 'Edith Crane', blocked: false }, { name: 'Hugo Bell', blocked: false }, { name: 'Mei Tanaka', blocked: false }, { name: 'Rex Dolan', blocked: true }],
  articles: [{ title: 'Pension basics in ten minutes', by: 'Hugo Bell', live: true }, { title: 'Bond ladders explained', by: 'Mei Tanaka', live: true }, { title: 'Is gold still a safe haven?', by: 'Edith Crane', live: true }],
  islands: [{ name: 'Dividend Cove', about: 'Income investing' }, { name: 'Frugal Atoll', about: 'Everyday saving tips' }],
  flags: [{ what: 'Spam in Dividend Cove', by: 'Hugo Bell', state: 'Open' }, { what: 'Misleading return claims', by: 'Mei Tanaka', state: 'Open' }],
  disputes: [{ what: 'Please lift my block', by: 'Rex Dolan', state: 'Open' }, { what: 'My warning was unfair', by: 'Edith Crane', state: 'Open' }]
};

function commit() { localStorage.setItem('silverWealth', JSON.stringify(db)); }
function signOut() { db.staff = null; commit(); location.href = 'index.html'; }
function safe(text) { return text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/"/g, '&quot;'); }
