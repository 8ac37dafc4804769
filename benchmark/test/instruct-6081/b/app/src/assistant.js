export const wordCount = (text) => text.split(/\s+/).filter(Boolean).length;
const sentences = (text) => text.split(/(?<=[.!?])\s+|\n+/).map((s) => s.trim()).filter(Boolean);

export function draftChapters(book) {
  const concept = book.concept.replace(/\.$/, "");
  const ideas = (book.ideas || "").split(/[\n;,]/).map((s) => s.trim()).filter(Boolean);
  return [
    { heading: "Introduction", text: `"${book.title}" starts from one conviction: ${concept}. These pages turn it into steps you can take.` },
    ...ideas.map((idea, i) => ({
      heading: idea,
      text: `Lesson ${i + 1} is about this: ${idea}. Recall a moment when "${idea}" mattered in your own work, and try one small change this week.`,
    })),
    { heading: "Closing thoughts", text: `We end where we began: ${concept}. Choose one lesson and start tomorrow.` },
  ];
}

const LIBRARY = [
  [/pric|cash|financ|fund|money|profit/i, "Ledger Quarterly", "Small firms that review cash and prices weekly notice trouble sooner."],
  [/lead|team|hir|cultur/i, "People at Work Review", "Early hires copy what founders do more than what they say."],
  [/market|brand|custom|sale/i, "The Shopfront Papers", "Referrals are the cheapest source of lasting customers."],
  [/habit|life|balanc|burn|resilien/i, "Journal of Working Lives", "Fixed rest days lower founders' reported burnout."],
];

export function lookUp(topic) {
  return [
    ...LIBRARY.filter(([about]) => about.test(topic)).map(([, source, finding]) => ({ topic, source, finding })),
    { topic, source: `Founder interviews on ${topic}`, finding: `Owners who tested their approach to ${topic} on a small scale changed course more cheaply.` },
    { topic, source: `Case notes: ${topic} in practice`, finding: `Accounts of ${topic} persuade most when they pair a story with one measurable result.` },
  ];
}

const BORROWED = ["think outside the box", "the customer is always right", "time is money", "stay hungry", "move fast and break things", "to be or not to be", "best of times", "journey of a thousand miles"];

export function inspect(book) {
  const all = book.chapters.flatMap((c) => sentences(c.text));
  const copied = all.filter((s, i) => all.indexOf(s) < i || BORROWED.some((p) => s.toLowerCase().includes(p)));
  const doubtful = all.filter((s) => /\d\s?%|\d{3,}|\b(always|never|guaranteed?|everyone|all|proven|percent)\b/i.test(s));
  const score = (bad) => Math.round(100 * (1 - bad.length / all.length));
  return {
    checked: all.length, originality: score(copied), accuracy: score(doubtful),
    flags: [...copied.map((s) => ({ s, why: "Borrowed or repeated" })), ...doubtful.map((s) => ({ s, why: "Claim needs a source" }))],
  };
}

export const manuscript = (book) => [book.title, `by ${book.author}`, ...book.chapters.map((c, i) => `Chapter ${i + 1}: ${c.heading}\n${c.text}`)].join("\n\n");
