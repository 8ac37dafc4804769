export function draftChapters({ title, concept, ideas }) {
  const points = ideas.split(/[,;\n]/).map((s) => s.trim()).filter(Boolean);
  const angles = ['Start with one small trial and write down what happens.', 'Ask three customers how they see it before you decide.', 'Turn it into a weekly habit and review it with your team.'];
  return [
    { heading: 'Introduction', text: `${title} grew out of one concept: ${concept.replace(/\.$/, '')}. The chapters ahead show how to put it to work.` },
    ...points.map((p, i) => ({ heading: p[0].toUpperCase() + p.slice(1), text: `This chapter is about ${p}, and its place in “${concept}”. ${angles[i % 3]}` })),
  ];
}

export const research = (topic) => [
  { source: `Founder Review: “What small firms learn about ${topic}”`, finding: `Owners who set one measurable goal for ${topic} tend to stay with it longer.` },
  { source: `Case study: ${topic} at Marlow & Finch`, finding: `A six-week pilot exposed the main costs of ${topic} before any large spend.` },
  { source: `Interview series: living with ${topic}`, finding: `Entrepreneurs say a mentor shaped their view of ${topic} more than any course.` },
];

const BORROWED = ['think outside the box', 'time is money', 'the customer is always right', 'stay hungry', 'to be or not to be', 'best of times', 'move fast and break things', 'journey of a thousand miles'];

export function review(chapters) {
  const sentences = chapters.flatMap((c) => c.text.split(/(?<=[.!?])\s+/)).filter((s) => s.trim());
  const copied = sentences.filter((s, i) => sentences.indexOf(s) < i || BORROWED.some((b) => s.toLowerCase().includes(b)));
  const doubtful = sentences.filter((s) => /\d|\b(always|never|everyone|guaranteed?|proven)\b/i.test(s) && !/according to|source:/i.test(s));
  const score = (flagged) => Math.round(100 - (100 * flagged.length) / sentences.length);
  return { count: sentences.length, copied, doubtful, originality: score(copied), accuracy: score(doubtful) };
}
