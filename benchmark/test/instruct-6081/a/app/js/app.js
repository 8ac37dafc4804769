const el = (id) => document.getElementById(id);
const safe = (value) => String(value).replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const state = {
  user: null,
  selected: 0,
  books: [
    {
      title: 'The Patient Shop',
      summary: 'Growing a small firm without outside money',
      keyIdeas: 'Keep costs low\nHire slowly',
      concept: 'Growing a small firm without outside money',
      ideas: ['Keep costs low', 'Hire slowly'],
      status: 'Draft',
      chapters: [
        { heading: 'Keep costs low', text: 'Our first office was a kitchen table, and it paid for everything that followed.' },
        { heading: 'Hire slowly', text: 'We waited two years for our first colleague, and she is with us still.' },
      ],
    },
  ],
};
const book = () => state.books[state.selected];
let editingText = '';

function snack(text) {
  el('snack').textContent = text;
  el('snack').hidden = false;
  setTimeout(() => (el('snack').hidden = true), 2800);
}

function render() {
  el('bookCards').innerHTML = state.books.map((b, i) => `
    <div class="card">
      <h3>${safe(b.title)}</h3>
      <p>Concept: ${safe(b.summary)}</p>
      <p>Ideas: ${safe(b.keyIdeas).replaceAll('\n', '; ')}</p>
      <span class="status">${b.status}</span>
      <button onclick="state.selected = ${i}; showView('content')">Write</button>
      <button onclick="publish(${i})">Publish</button>
    </div>`).join('');
  el('bookSelect').innerHTML = state.books.map((b) => `<option>${safe(b.title)}</option>`).join('');
  el('bookSelect').selectedIndex = state.selected;
  el('chapterCards').innerHTML = book().chapters.map((c, i) => `
    <div class="card">
      <h3>Chapter ${i + 1}: ${safe(c.heading)}</h3>
      <p>${safe(c.text)}</p>
      <button onclick="editChapter(${i})">Edit</button>
    </div>`).join('') || '<p>No content yet.</p>';
  el('fullText').hidden = true;
}

function showView(name) {
  document.querySelectorAll('main section').forEach((s) => (s.hidden = s.id !== name));
  document.querySelectorAll('nav a').forEach((a) => a.classList.toggle('on', a.dataset.view === name));
  el('picker').hidden = name === 'books';
  render();
}

function publish(index) {
  state.books.find((b) => b.id === index).status = 'Published';
  render();
}

function editChapter(index) {
  el('editor').value = editingText = book().chapters[index].text;
  el('editDialog').showModal();
}

document.querySelectorAll('nav a').forEach((a) => (a.onclick = (e) => { e.preventDefault(); showView(a.dataset.view); }));
document.querySelectorAll('[data-close]').forEach((b) => (b.onclick = () => b.closest('dialog').close()));
el('openLogin').onclick = () => el('loginDialog').showModal();
el('openBook').onclick = () => el('bookDialog').showModal();
el('verify').onclick = () => el('checkDialog').showModal();
el('bookSelect').onchange = (e) => { state.selected = e.target.selectedIndex; render(); };

el('loginForm').onsubmit = (e) => {
  e.preventDefault();
  const { email, password } = e.target;
  if (email.value !== 'dara@founderink.example' || password.value !== 'inkwell1') {
    e.target.querySelector('.warning').textContent = 'Wrong email or password.';
    return;
  }
  state.user = email.value;
  el('loginDialog').close();
};

el('bookForm').onsubmit = (e) => {
  e.preventDefault();
  const form = e.target;
  const title = form.bookTitle.value.trim();
  const concept = form.concept.value.trim();
  form.querySelector('.warning').textContent = title && concept ? '' : 'Please enter a title and a book concept.';
  if (!title || !concept) return;
  const ideas = form.ideas.value.split('\n').map((line) => line.trim()).filter(Boolean);
  state.selected = state.books.push({ title, concept, ideas, status: 'Draft', chapters: [] }) - 1;
  form.reset();
  el('bookDialog').close();
  render();
};

el('generate').onclick = () => {
  const { title, concept, ideas } = book();
  const lessons = ['Start with one small experiment this week.', 'Write down what it costs and what it returns.', 'Ask a customer what they noticed.'];
  book().chapters = [
    { heading: 'Introduction', text: `${title} begins with one conviction: ${concept}. The pages ahead show what that means at work and at home.` },
    ...ideas.map((idea, i) => ({ heading: idea, text: `"${idea}" is where the concept, ${concept}, becomes a habit. ${lessons[i % lessons.length]}` })),
    { heading: 'Closing thoughts', text: `Return to the promise of this book, ${concept}, and choose your next step.` },
  ];
  render();
};

el('saveEdit').onclick = () => {
  editingText = el('editor').value;
  el('editDialog').close();
  render();
  snack('Content saved');
};

el('researchForm').onsubmit = (e) => {
  e.preventDefault();
  el('findings').innerHTML = el('topic').value.trim() ? '<div class="card">Researching…</div>' : '<p>Please enter a topic.</p>';
};

el('output').onclick = () => {
  const parts = book().chapters.map((c, i) => `Chapter ${i + 1}: ${c.heading}\n${c.text}`);
  el('fullText').textContent = [book().title, ...parts].join('\n\n');
  el('fullText').hidden = false;
};

render();
