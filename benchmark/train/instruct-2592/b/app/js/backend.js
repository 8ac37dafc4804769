function backend() {
  return {
    admin: localStorage.getItem('sw_admin'),
    screen: '',
    modules: {
      Search: 'Keyword results', Discovery: 'Page sections', Recommend: 'Positions', Audit: 'Pending queue', Users: 'Accounts',
      Posts: 'Published', Islands: 'Communities', Reports: 'Flagged content', Appeals: 'Disputes',
    },
    rules: [{ keyword: 'pension', result: 'Pension basics' }, { keyword: 'scam', result: 'Spotting phone fraud' }],
    blocks: [{ heading: 'Weekly picks', layout: 'Banner', on: true }, { heading: 'Rising islands', layout: 'Grid', on: true }],
    slots: { 'Home top': 'Spring savings guide', 'Feed middle': 'Ask an adviser', 'Profile footer': 'Invite a friend' },
    queue: [
      { type: 'Post', text: 'My bond ladder', by: 'Hal Whitlock', status: 'Pending' },
      { type: 'Post', text: 'Downsizing diary', by: 'Edna Marsh', status: 'Pending' },
      { type: 'Comment', text: 'Double your money today', by: 'Vic Tolliver', status: 'Pending' },
      { type: 'Comment', text: 'Very clear, thanks', by: 'Edna Marsh', status: 'Pending' },
    ],
    users: [
      { name: 'Edna Marsh', joined: '2025-02-11', banned: false },
      { name: 'Vic Tolliver', joined: '2025-09-30', banned: false },
      { name: 'Hal Whitlock', joined: '2024-12-05', banned: false },
    ],
    posts: [
      { title: 'Annuities explained', by: 'Hal Whitlock', status: 'Live' },
      { title: 'Secret gold tip', by: 'Vic Tolliver', status: 'Live' },
      { title: 'Travel on a budget', by: 'Edna Marsh', status: 'Live' },
    ],
    islands: [{ name: 'Steady Savers', owner: 'Hal Whitlock', members: 842 }, { name: 'Garden Club', owner: 'Edna Marsh', members: 315 }],
    reports: [{ target: 'Annuities explained', reason: 'Off topic', status: 'Open' }, { target: 'Secret gold tip', reason: 'Fraud', status: 'Open' }],
    appeals: [{ user: 'Edna Marsh', plea: 'Photo removed in error', status: 'Open' }, { user: 'Vic Tolliver', plea: 'Lift my warning', status: 'Open' }],

    signIn(form) {
      if (form.account.value.trim() != 'operator' || form.password.value != 'silver60') return alert('Wrong account or password');
      localStorage.setItem('sw_admin', this.admin = 'operator');
    },
    signOut() {
      localStorage.removeItem('sw_admin');
      this.admin = null;
      this.screen = '';
    },
    ask(label, old) {
      const reply = prompt(label, old);
      if (reply !== null && !reply.trim()) alert(label + ' is required');
      return reply?.trim() || old;
    },
    addRule(form) {
      const keyword = form.keyword.value.trim(), result = form.result.value.trim();
      if (!keyword || !result) return alert('Keyword and top result are required');
      this.rules.push({ keyword, result });
      form.reset();
    },
    addBlock(form) {
      const heading = form.heading.value.trim();
      if (!heading) return alert('Section is required');
      this.blocks.push({ heading, layout: form.layout.value, on: true });
      form.reset();
    },
    fillSlot(form) {
      const content = form.content.value.trim();
      if (!content) return alert('Content is required');
      this.slots[form.position.value] = content;
      form.content.value = '';
    },
    review(item, action) {
      if (confirm(`Really ${action} this ${item.type.toLowerCase()}?`)) item.status = action ? 'Approved' : 'Rejected';
    },
    ban(user) {
      const found = this.users.find(u => u.id == user.id);
      if (confirm(`Change status of ${user.name}?`)) found.banned = !found.banned;
    },
    takeDown(post) {
      if (confirm('Take down?')) this.posts.find(p => p.id == post.id).status = 'Down';
    },
  };
}
