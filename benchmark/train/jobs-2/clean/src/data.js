export const FIELDS = ['Engineering', 'Design', 'Marketing', 'Operations'];

export const USERS = [
  { email: 'maya@demo.example', password: 'seed1234', name: 'Maya Chen', role: 'candidate' },
  { email: 'ravi@demo.example', password: 'seed1234', name: 'Ravi Patel', role: 'founder' },
];

export const SEED = {
  user: null,
  jobs: [
    { id: 1, title: 'Founding Engineer', company: 'Morning Crate', field: 'Engineering', city: 'Remote', salary: 140000, about: 'Own the breakfast subscription app from database to checkout.' },
    { id: 2, title: 'Product Designer', company: 'Snoozr', field: 'Design', city: 'Austin', salary: 115000, about: 'Shape a sleep coach that people open before their eyes do.' },
    { id: 3, title: 'Growth Marketer', company: 'Pedalpost', field: 'Marketing', city: 'Chicago', salary: 92000, about: 'Bring cargo bike delivery to ten new neighborhoods.' },
    { id: 4, title: 'Firmware Engineer', company: 'Snoozr', field: 'Engineering', city: 'Austin', salary: 132000, about: 'Squeeze a week of battery life out of a bedside sensor.' },
    { id: 5, title: 'Fulfilment Lead', company: 'Refillery', field: 'Operations', city: 'Denver', salary: 78000, about: 'Run the warehouse that washes and refills our bottles.' },
    { id: 6, title: 'Brand Illustrator', company: 'Refillery', field: 'Design', city: 'Remote', salary: 85000, about: 'Draw the labels that customers keep on their shelves.' },
  ],
  applications: [
    { id: 1, jobId: 3, name: 'Maya Chen', owner: 'maya@demo.example', email: 'maya@demo.example', note: 'I grew a newsletter to forty thousand readers.', status: 'Submitted' },
    { id: 2, jobId: 1, name: 'Jonas Weber', owner: 'jonas@mail.example', email: 'jonas@mail.example', note: 'Second hire at two consumer apps.', status: 'Interview' },
    { id: 3, jobId: 2, name: 'Ines Duarte', owner: 'ines@mail.example', email: 'ines@mail.example', note: 'My portfolio is mostly health products.', status: 'Submitted' },
  ],
};
