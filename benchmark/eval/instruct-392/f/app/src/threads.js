export const seedThreads = [
  { id: 1, peer: 'Noor Haddad', msisdn: '+1 555 0141', sms: [
    { from: 'Noor Haddad', at: '2026-03-14 10:05', text: 'The venue is booked for Friday at 6pm.' },
    { from: 'Me', at: '2026-03-14 10:12', text: 'Great, how many seats?' },
    { from: 'Noor Haddad', at: '2026-03-14 10:20', text: 'Forty, with room for ten more.' }
  ] },
  { id: 2, peer: 'Felix Brandt', msisdn: '+1 555 0177', sms: [
    { from: 'Me', at: '2026-03-15 08:30', text: 'Has the parcel arrived?' },
    { from: 'Felix Brandt', at: '2026-03-15 09:02', text: 'Yes, the locker code is 4821.' }
  ] },
  { id: 3, peer: 'Imani Cole', msisdn: '+1 555 0109', sms: [
    { from: 'Imani Cole', at: '2026-03-15 17:44', text: 'Choir practice moved to Tuesday.' },
    { from: 'Me', at: '2026-03-15 17:50', text: 'Tuesday works.' }
  ] }
]
