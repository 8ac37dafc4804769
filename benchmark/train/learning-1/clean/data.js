const USERS = [
  { username: 'mrsvale', password: 'chalk123', name: 'Mrs Vale', role: 'teacher' },
  { username: 'theo', password: 'pencil123', name: 'Theo Marchbank', role: 'student' },
  { username: 'anika', password: 'pencil123', name: 'Anika Dowell', role: 'student' },
  { username: 'jun', password: 'pencil123', name: 'Jun Pellerin', role: 'student' },
  { username: 'rosa', password: 'pencil123', name: 'Rosa Winterby', role: 'student' },
];

const SEED = {
  assignments: [
    { id: 1, title: 'Cell diagram', instructions: 'Name the parts of a plant cell and say what each does.', due: '2026-03-06', points: 20 },
    { id: 2, title: 'Forces worksheet', instructions: 'Explain balanced and unbalanced forces with an example.', due: '2026-03-13', points: 30 },
    { id: 3, title: 'Acids lab report', instructions: 'Write up the red cabbage indicator experiment.', due: '2026-03-24', points: 50 },
    { id: 4, title: 'Planet fact file', instructions: 'Choose a planet and give three facts about it.', due: '2026-04-02', points: 10 },
  ],
  submissions: [
    { assignment: 1, student: 'theo', text: 'The nucleus controls the cell and chloroplasts make food.', score: 16 },
    { assignment: 1, student: 'anika', text: 'Wall for support, vacuole for sap, nucleus for DNA.', score: 19 },
    { assignment: 1, student: 'jun', text: 'The membrane lets things in and out.', score: 11 },
    { assignment: 1, student: 'rosa', text: 'Mitochondria release energy from glucose.', score: 14 },
    { assignment: 2, student: 'anika', text: 'A book resting on a desk has balanced forces.', score: 27 },
    { assignment: 2, student: 'theo', text: 'A skydiver speeds up until drag equals weight.', score: null },
    { assignment: 2, student: 'rosa', text: 'In a tug of war the stronger team wins.', score: null },
    { assignment: 3, student: 'jun', text: 'Vinegar turned the indicator pink and soap turned it green.', score: null },
  ],
};
