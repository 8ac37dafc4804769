export const KINDS = ['Teaching', 'Classroom support', 'Office and site'];
export const STATUSES = ['Received', 'Shortlisted', 'Offered', 'Unsuccessful'];
export const FULL_WEEK = 37;

export const seed = {
  role: 'Applicant',
  vacancies: [
    { id: 1, title: 'Teacher of Chemistry', school: 'Ashgrove High', kind: 'Teaching', salary: 41000, hours: 37, closes: '2026-04-10', about: 'Teach Years 7 to 13 in a department of nine, with new laboratories.' },
    { id: 2, title: 'Teaching Assistant', school: 'Brook Street Primary', kind: 'Classroom support', salary: 24000, hours: 18.5, closes: '2026-03-30', about: 'Support reading and number work in a lively Year 2 class each morning.' },
    { id: 3, title: 'Caretaker', school: 'Ashgrove High', kind: 'Office and site', salary: 25900, hours: 30, closes: '2026-04-24', about: 'Open the site, carry out small repairs and look after evening lettings.' },
    { id: 4, title: 'Reception Class Teacher', school: 'Cold Fell Infants', kind: 'Teaching', salary: 33300, hours: 37, closes: '2026-04-03', about: 'Lead a class of twenty in a village school with its own woodland.' },
    { id: 5, title: 'Finance Officer', school: 'Dunmere Academy', kind: 'Office and site', salary: 29600, hours: 25, closes: '2026-05-01', about: 'Keep the books, pay suppliers and report each term to the governors.' },
  ],
  applications: [
    { id: 101, vacancyId: 1, name: 'Rosa Delgado', email: 'rosa@mail.example', years: 6, statement: 'Second in science at my present school.', status: 'Received', mine: false },
    { id: 102, vacancyId: 3, name: 'Ewan Tull', email: 'ewan@mail.example', years: 11, statement: 'A joiner by trade.', status: 'Shortlisted', mine: false },
    { id: 103, vacancyId: 4, name: 'Jo Sandhu', email: 'jo@mail.example', years: 3, statement: 'A trained forest school leader.', status: 'Received', mine: true },
  ],
};

export const pounds = (n) => `£${Math.round(n).toLocaleString('en-GB')}`;
export const actualPay = (v) => (v.salary * v.hours) / FULL_WEEK;
export const longDate = (d) => new Date(d).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
export const nextId = (rows) => Math.max(0, ...rows.map((r) => r.id)) + 1;
