const VENUES = [
  { name: 'Sunrise Badminton Hall', address: '12 Osmanthus Road', price: 60, about: 'Eight sprung-floor courts, racket hire and hot showers.' },
  { name: 'Ember Basketball Dome', address: '90 Lantern Street', price: 150, about: 'A full indoor court with scoreboard and 200 seats.' },
  { name: 'Warm Spring Pool', address: '3 Willow Quay', price: 45, about: 'Six heated 25 m lanes, lifeguards and a sauna.' }
];
const SLOTS = ['10:00-11:00', '12:00-13:00', '15:00-16:00', '18:00-19:00', '20:00-21:00'];
const ACTIVITIES = [
  { title: 'Riverside 5K', when: '21 March, 08:00' },
  { title: 'Lantern Yoga Night', when: '27 March, 19:30' },
  { title: 'Doubles Ladder', when: '4 April, 14:00' }
];
const VIDEOS = [
  { title: 'Jumping Jack Basics', length: 60, move: 'jack', cue: 'Land softly, arms all the way up' },
  { title: 'The Perfect Squat', length: 90, move: 'squat', cue: 'Chest tall, weight in your heels' },
  { title: 'Side Stretch Cool-down', length: 45, move: 'bend', cue: 'Breathe out as you lean' }
];
const GIFTS = [
  { item: 'Sweatband', cost: 80 },
  { item: 'Steel Bottle', cost: 220 },
  { item: 'Cork Yoga Mat', cost: 450 },
  { item: 'Carbon Racket', cost: 1500 }
];
