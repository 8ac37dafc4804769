const { createApp, ref, reactive, computed, watch } = Vue;

const places = [
  { name: 'Sunrise Hall', sport: 'Badminton', where: '12 Osmanthus Road', rate: 60, extras: 'Eight courts, racket hire' },
  { name: 'Lotus Pool', sport: 'Swimming', where: '88 Canal Street', rate: 45, extras: 'Heated 25 m lanes, sauna' },
  { name: 'Red Crane Court', sport: 'Basketball', where: '5 Station Square', rate: 120, extras: 'Maple floor, showers' },
];
const hours = ['10:00-11:00', '12:00-13:00', '15:00-16:00', '18:00-19:00', '20:00-21:00'];
const events = [
  { name: 'Riverside 5K', when: '22 March 2026, 08:00', room: 30 },
  { name: 'Park Tai Chi', when: '28 March 2026, 07:30', room: 12 },
  { name: 'Doubles Night', when: '3 April 2026, 19:00', room: 8 },
];
const clips = [
  { name: 'Squat basics', length: 30, dip: 26, arms: 0, feet: 0, cues: ['Push your hips back', 'Drive up through your heels'] },
  { name: 'Jumping jacks', length: 20, dip: -8, arms: 50, feet: 22, cues: ['Land softly', 'Keep a steady rhythm'] },
  { name: 'Shoulder warm-up', length: 40, dip: 0, arms: 55, feet: 0, cues: ['Raise your arms slowly', 'Breathe out as you lower'] },
];
const gifts = [
  { name: 'Sports towel', cost: 150 },
  { name: 'Steel bottle', cost: 300 },
  { name: 'Yoga mat', cost: 650 },
  { name: 'Fitness watch', cost: 2400 },
];

createApp({
  setup() {
    const saved = reactive(JSON.parse(localStorage.nuanCheng || 'null') || { signedIn: false, credits: 800, reservations: [], joined: [], claimed: [] });
    watch(saved, () => { localStorage.nuanCheng = JSON.stringify(saved); });

    const today = new Date().toLocaleDateString('sv');
    const page = ref('Places to play'), notice = ref(''), shown = ref(''), who = ref(''), pw = ref('');
    const wish = reactive({ place: places[0].name, day: today, hour: '' });
    const say = (text) => { notice.value = text; };
    const open = (name) => { page.value = name; say(''); halt(); };
    const member = () => saved.signedIn || say('Please sign in first.');

    function signIn() {
      saved.signedIn = who.value.trim() === 'linyue' && pw.value === 'warm123';
      say(saved.signedIn ? '' : 'That member name or password is not right.');
      pw.value = '';
    }

    const taken = (hour) => saved.reservations.some((r) => r.place === wish.place && r.day === wish.day && r.hour === hour);
    function reserve() {
      if (!member()) return;
      if (!wish.day || !wish.hour) return say('Please pick both a day and a time.');
      if (new Date(`${wish.day}T${wish.hour.slice(0, 5)}`) < new Date()) return say('That time has already gone by.');
      if (taken(wish.hour)) return say('That time is already taken at this place.');
      saved.reservations.push({ ...wish });
      wish.hour = '';
      say('Your reservation is confirmed.');
    }

    function join(e) {
      if (!member()) return;
      saved.joined.push(e.name);
      say(`See you at ${e.name}!`);
    }
    function drop(e) {
      saved.joined = saved.joined.filter((n) => n !== e.name);
      say('');
    }
    function trade(g) {
      if (!member()) return;
      if (g.cost > saved.credits) return say(`Not enough credits for the ${g.name}.`);
      saved.credits -= g.cost;
      saved.claimed.push(g.name);
      say(`The ${g.name} is yours. Collect it at reception.`);
    }

    const clip = ref(null), ticks = ref(0), running = ref(false);
    let timer;
    function halt() { clearInterval(timer); running.value = false; }
    function run() {
      halt();
      if (ticks.value >= clip.value.length * 10) ticks.value = 0;
      running.value = true;
      timer = setInterval(() => { if (++ticks.value >= clip.value.length * 10) halt(); }, 100);
    }
    function watchClip(c) { clip.value = c; ticks.value = 0; run(); }
    const pose = computed(() => {
      const k = Math.abs(Math.sin(ticks.value / 7));
      const dip = k * clip.value.dip, hand = 90 + dip - k * clip.value.arms, foot = 18 + k * clip.value.feet;
      return { dip, limbs: `M160 ${55 + dip}v50M122 ${hand}L160 ${66 + dip}L198 ${hand}M${160 - foot} 155L${146 - dip} 132L160 ${105 + dip}L${174 + dip} 132L${160 + foot} 155` };
    });

    return { places, hours, events, clips, gifts, saved, today, page, notice, shown, who, pw, wish, open, signIn, taken, reserve, join, drop, trade, clip, ticks, running, halt, run, watchClip, pose };
  },
}).mount('#club');
