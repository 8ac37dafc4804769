const { createApp, reactive, computed, toRefs, watchEffect } = Vue;

const rooms = {
  'Daily Rounds': 'Practice questions', 'The Scope': 'Find by text or photo', 'Dress Rehearsal': 'Mock exam',
  'Second Opinions': 'Questions you missed', 'Lecture Theatre': 'Live and on demand', 'My Locker': 'Everything that is yours'
};
const bank = [
  { id: 1, subject: 'Anatomy', text: 'Which is the longest bone?', options: ['Tibia', 'Femur', 'Ulna'], right: 'Femur' },
  { id: 2, subject: 'Anatomy', text: 'Which nerve drives the diaphragm?', options: ['Phrenic', 'Vagus', 'Radial'], right: 'Phrenic' },
  { id: 3, subject: 'Pharmacology', text: 'What reverses an opioid overdose?', options: ['Atropine', 'Heparin', 'Naloxone'], right: 'Naloxone' },
  { id: 4, subject: 'Pharmacology', text: 'What counteracts warfarin?', options: ['Vitamin K', 'Iron', 'Aspirin'], right: 'Vitamin K' },
  { id: 5, subject: 'Physiology', text: 'Which organ makes insulin?', options: ['Liver', 'Pancreas', 'Spleen'], right: 'Pancreas' }
];
const courses = [
  { id: 'c1', title: 'Morning Cardiology Clinic', live: true, price: 0, slides: ['Today: chest pain', 'Start with the history'] },
  { id: 'c2', title: 'ECG Basics', price: 0, slides: ['The P wave', 'The QRS complex'] },
  { id: 'c3', title: 'Arrhythmia Masterclass', price: 29, slides: ['Atrial fibrillation', 'Heart block'] },
  { id: 'c4', title: 'Final Week Sprint', price: 49, slides: ['High-yield facts', 'Exam timing'] }
];
const member = (name, email, password) => ({ name, email, password, xp: 0, wrong: [], kept: [], notes: [], watched: [], bought: [] });

createApp({
  setup() {
    const saved = reactive(JSON.parse(localStorage.getItem('whitecoat')) || { who: '', members: [member('intern', 'intern@club.example', 'rounds1')] });
    watchEffect(() => localStorage.setItem('whitecoat', JSON.stringify(saved)));
    const me = computed(() => saved.members.find(m => m.name === saved.who));
    const ui = reactive({
      cred: { name: '', email: '', password: '' }, joining: false, notice: '', room: 'Daily Rounds', subject: 'All', drawer: null,
      words: '', hits: [], photoState: '', jotting: '', paper: {}, score: null, seconds: 0, playing: false
    });

    setInterval(() => {
      if (!ui.playing || !ui.drawer?.video) return;
      ui.seconds += 0.25;
      if (!ui.drawer.video.live && ui.seconds >= 180) Object.assign(ui, { playing: false, seconds: 0 });
    }, 250);

    function mark(q, given) {
      const ok = given === q.right;
      me.value.xp += ok ? 10 : 2;
      if (!ok && !me.value.wrong.includes(q.id)) me.value.wrong.push(q.id);
      return ok;
    }

    return {
      ...toRefs(ui), me, rooms, bank, courses,
      pick: ids => bank.filter(q => ids.includes(q.id)),
      owns: c => !c.price || me.value.bought.includes(c.id),
      join() {
        const { name, email, password } = ui.cred;
        if (!name || !/^[^@\s]+@[^@\s]+\.\w{2,}$/.test(email) || password.trim().length < 6) ui.notice = 'We need a username, a valid email and a password of 6 or more characters.';
        else if (saved.members.some(m => m.name === name || m.email === email)) ui.notice = 'That username or email is taken.';
        else {
          saved.members.push(member(name, email, password));
          ui.joining = false;
          ui.notice = 'Your coat is ready. Clock in to begin.';
        }
      },
      enter() {
        const found = saved.members.find(m => [m.name, m.email].includes(ui.cred.name) && m.password === ui.cred.password);
        ui.notice = found ? '' : 'Wrong username or password.';
        if (found) saved.who = found.name;
      },
      leave() {
        saved.who = '';
        Object.assign(ui, { cred: { name: '', email: '', password: '' }, drawer: null, paper: {}, score: null, notice: '' });
      },
      search() {
        ui.hits = bank.filter(q => q.text.toLowerCase().includes(ui.words.toLowerCase()) >= 0);
      },
      snap() {
        ui.hits = [];
        ui.photoState = 'Reading your photo…';
      },
      openCase(q) {
        Object.assign(ui, { drawer: { q, verdict: '' }, jotting: '', notice: '' });
      },
      answer(option) {
        const q = ui.drawer.q;
        ui.drawer.verdict = mark(q, option) ? 'Correct, well diagnosed!' : `Wrong. The answer is ${q.right}.`;
      },
      keep() {
        const kept = me.value.kept, id = ui.drawer.q.id;
        kept.includes(id) ? kept.splice(kept.indexOf(id), 1) : kept.push(id);
      },
      jot() {
        if (!ui.jotting.trim()) return ui.notice = 'Write something first.';
        me.value.notes.push({ question: ui.drawer.q.text, text: ui.jotting.trim() });
        ui.jotting = '';
        ui.notice = 'Pinned in your locker.';
      },
      handIn() {
        ui.score = bank.filter(q => ui.paper[q.id] && mark(q, ui.paper[q.id])).length;
      },
      watch(video) {
        Object.assign(ui, { drawer: { video }, seconds: 0, playing: true });
        if (me.value.watched.includes(video.title)) return;
        me.value.watched.unshift(video.title);
        me.value.xp += 5;
      },
      pay() {
        me.value.bought.push(ui.drawer.pay.title);
        ui.notice = 'Payment received. Enjoy the course!';
      }
    };
  }
}).mount('#club');
