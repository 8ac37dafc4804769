export default {
  search: [
    { id: 1, query: 'pension', pinned: 'Pension top-up guide', boost: '8' },
    { id: 2, query: 'annuity', pinned: 'Annuities explained', boost: '5' }
  ],
  discovery: [
    { id: 1, headline: 'Trending islands', cap: '6' },
    { id: 2, headline: 'Editor picks', cap: '4' }
  ],
  slots: [
    { id: 1, position: 'Home hero', creative: 'Spring savings week' },
    { id: 2, position: 'Feed interstitial', creative: 'Scam awareness class' }
  ],
  queue: [
    { id: 1, kind: 'Post', text: 'My bond ladder at 68', status: 'Pending' },
    { id: 2, kind: 'Post', text: 'Downsizing the family home', status: 'Pending' },
    { id: 3, kind: 'Comment', text: 'Message me for 40% returns', status: 'Pending' }
  ],
  users: [
    { id: 1, handle: 'grace_wen', status: 'Active' },
    { id: 2, handle: 'old_captain', status: 'Active' }
  ],
  posts: [
    { id: 1, title: 'Budgeting for travel', status: 'Live' },
    { id: 2, title: 'Gold coin giveaway', status: 'Live' }
  ],
  islands: [
    { id: 1, name: 'Dividend Cove', blurb: 'Income investing' },
    { id: 2, name: 'Garden Isle', blurb: 'Frugal hobbies' }
  ],
  tickets: [
    { id: 1, kind: 'Report', text: 'Spam links in Dividend Cove', status: 'Open' },
    { id: 2, kind: 'Report', text: 'Impersonating an adviser', status: 'Open' },
    { id: 3, kind: 'Appeal', text: 'Mute on lin_tea was a mistake', status: 'Open' }
  ]
}
