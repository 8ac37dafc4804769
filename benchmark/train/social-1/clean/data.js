const LANGUAGES = ['English', 'French', 'German', 'Japanese', 'Portuguese', 'Spanish'];

const SEED = {
  me: { name: 'Robin Ashby', speaks: 'English', learns: 'Spanish', bio: 'Nurse, slow reader, big fan of verb tables.' },
  people: [
    { id: 1, name: 'Lucia Ferrant', speaks: 'Spanish', learns: 'English', bio: 'Architect who talks about films for hours.', status: 'partner' },
    { id: 2, name: 'Kenji Morita', speaks: 'Japanese', learns: 'Spanish', bio: 'Weekend cyclist, weekday pastry chef.', status: 'partner' },
    { id: 3, name: 'Odile Marchal', speaks: 'French', learns: 'German', bio: 'Retired and finally doing my homework.', status: 'incoming' },
    { id: 4, name: 'Mateo Quiroga', speaks: 'Spanish', learns: 'French', bio: 'Will trade grammar for guitar chords.', status: 'incoming' },
    { id: 5, name: 'Greta Lindau', speaks: 'German', learns: 'Spanish', bio: 'Moving south next year and starting to panic.', status: 'none' },
    { id: 6, name: 'Bia Tavares', speaks: 'Portuguese', learns: 'English', bio: 'Marine biology student with a viva in June.', status: 'none' }
  ],
  messages: [
    { partner: 1, mine: false, text: '¡Hola! Did you finish the short story?' },
    { partner: 1, mine: true, text: 'Casi. The subjunctive is winning.' },
    { partner: 2, mine: false, text: 'Can we move our call to Thursday?' }
  ],
  meetups: [
    { id: 1, title: 'Tapas and small talk', cafe: 'Café Almendra', date: '2026-03-21', seats: 8, others: 5, host: 1, going: false },
    { id: 2, title: 'Beginners’ kana table', cafe: 'The Paper Crane', date: '2026-03-25', seats: 4, others: 4, host: 2, going: false },
    { id: 3, title: 'Sunday Stammtisch', cafe: 'Linden Bakery', date: '2026-03-29', seats: 10, others: 3, host: 5, going: false }
  ]
};
