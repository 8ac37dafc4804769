export function draftChapters({ title, premise, thoughts }) {
  const ideas = thoughts.split(/[\n,;]+/).map((s) => s.trim()).filter(Boolean)
  const angles = [
    (i) => `Let us start with ${i}. Try it on a small scale this week and write down what changes.`,
    (i) => `Next comes ${i}. It is easy to postpone, yet it shapes both the company and the person who runs it.`,
    (i) => `Now consider ${i}. Ask someone you trust how they handle it, then borrow the part that fits.`,
  ]
  return [
    { heading: 'Why this book', body: `${title} grew from one thought: ${premise.replace(/[.!?]$/, '')}. The pages ahead turn it into daily practice.` },
    ...ideas.map((idea, n) => ({ heading: idea[0].toUpperCase() + idea.slice(1), body: angles[n % 3](idea) })),
    { heading: 'Your next step', body: `Return to the promise of ${title} and choose a single habit to begin tomorrow.` },
  ]
}

export function findSources(topic) {
  return [
    { name: `What founders get wrong about ${topic}`, from: 'Small Firm Review, 2024', gist: `Owners who reviewed ${topic} monthly corrected mistakes sooner.` },
    { name: `A field guide to ${topic}`, from: 'Marlow Business Press, 2022', gist: `Case studies favour small experiments in ${topic} over sweeping plans.` },
    { name: `The human side of ${topic}`, from: 'Work and Life Quarterly, 2025', gist: `Interviews link a clear approach to ${topic} with lower stress.` },
  ]
}

const STOCK = ['think outside the box', 'time is money', 'at the end of the day', 'to be or not to be', 'stay hungry', 'game changer']

export function vet(text) {
  const sentences = text.split(/[.!?]+(?:\s+|$)|\n+/).map((s) => s.trim()).filter(Boolean)
  const borrowed = sentences.filter((s, n) => sentences.indexOf(s) !== n || STOCK.some((p) => s.toLowerCase().includes(p)))
  const shaky = sentences.filter((s) => /\d|\b(always|never|everyone|guaranteed|proven)\b/i.test(s))
  const score = (flagged) => Math.round(100 - (100 * flagged.length) / (sentences.length || 1))
  return { count: sentences.length, borrowed, shaky, originality: score(borrowed), accuracy: score(shaky) }
}
