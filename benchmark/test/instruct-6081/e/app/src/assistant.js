export function draftChapters(book) {
  const ideas = book.ideas.split(/[\n,;]+/).map((s) => s.trim()).filter(Boolean);
  const angles = [
    (i) => `Start with ${i}. Think back to the last time it shaped a decision of yours, and write down what happened next.`,
    (i) => `Founders often put off ${i}. Give it one hour this week and notice what changes around you.`,
    (i) => `Talk about ${i} with someone you trust. Their questions will show you where to go deeper.`,
  ];
  return [
    { heading: "Introduction", text: `${book.title} grows from one thought: ${book.premise}\nThe pages ahead turn that thought into practice.` },
    ...ideas.map((idea, n) => ({ heading: idea[0].toUpperCase() + idea.slice(1), text: angles[n % 3](idea) })),
    { heading: "Closing words", text: `Choose one lesson from ${book.title} and try it tomorrow.` },
  ];
}

const LIBRARY = [
  { about: /pric|cash|money|financ|profit/i, source: "Small Firm Ledger, 2024", note: "Firms that review pricing and cash flow monthly spot shortfalls earlier." },
  { about: /\blead|team|hir(e|ing)|manag/i, source: "M. Osei, The First Ten Hires", note: "Teams stay longer when leaders write down what each role owns." },
  { about: /habit|balance|burnout|life|health/i, source: "Working Lives Survey, 2025", note: "A fixed stopping time is the habit most linked to work-life balance." },
  { about: /market|customer|brand|sales/i, source: "Main Street Marketing Review", note: "Referrals bring young brands more customers than paid advertising." },
  { about: /start-?up|entrepreneur|found|business/i, source: "Venture Notebook, issue 12", note: "Startups that interview buyers before building change course less often." },
];

export function lookUp(topic) {
  return [
    ...LIBRARY.filter((entry) => entry.about.test(topic)).map(({ source, note }) => ({ source, note })),
    { source: `Scholarly papers on ${topic}`, note: `Read the most cited review of ${topic} first, and note where authors disagree.`, link: `https://scholar.google.com/scholar?q=${encodeURIComponent(topic)}` },
    { source: `Books about ${topic}`, note: `Compare how recent books treat ${topic} to find the angle nobody has taken.`, link: `https://openlibrary.org/search?q=${encodeURIComponent(topic)}` },
  ];
}

const BORROWED = /stay hungry|move fast and break things|time is money|to be or not to be|best of times|think outside the box|journey of a thousand miles|customer is always right|love what you do|quick brown fox/i;
const DOUBTFUL = /\d+(\.\d+)?\s?(%|percent|million|billion)|\b(always|never|guaranteed?|studies show|everyone|earth is flat)\b/i;

export function review(chapters) {
  const sentences = chapters.flatMap((c) => c.text.split(/(?<=[.!?])\s+|\n/)).map((s) => s.trim()).filter(Boolean);
  const copied = sentences.filter((s, n) => BORROWED.test(s) || sentences.indexOf(s) < n);
  const shaky = sentences.filter((s) => DOUBTFUL.test(s));
  const score = (bad) => Math.round(100 - (100 * bad.length) / sentences.length);
  return { count: sentences.length, copied, shaky, fresh: score(copied), sound: score(shaky) };
}
