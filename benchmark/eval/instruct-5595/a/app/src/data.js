export const categories = ['News', 'Learning', 'Tools', 'Travel']

export const initialUrls = [
  { id: 1, title: 'Morning Ledger', url: 'https://morningledger.example.com', description: 'World and business headlines', category: 'News' },
  { id: 2, title: 'Code Orchard', url: 'https://codeorchard.example.org', description: 'Programming lessons for beginners', category: 'Learning' },
  { id: 3, title: 'Pixel Press', url: 'https://pixelpress.example.com', description: 'Compress images in the browser', category: 'Tools' },
  { id: 4, title: 'Rail Rambler', url: 'https://railrambler.example.net', description: 'Scenic train routes and timetables', category: 'Travel' },
  { id: 5, title: 'Lingo Loft', url: 'https://lingoloft.example.org', description: 'Daily vocabulary practice', category: 'Learning' },
  { id: 6, title: 'Harbour Post', url: 'https://harbourpost.example.com', description: 'Local stories and weather', category: 'News' },
]

export const countIn = (category) => initialUrls.filter((u) => u.category === category).length
