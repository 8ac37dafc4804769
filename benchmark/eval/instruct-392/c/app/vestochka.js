const FIRST_MESSAGES = [
  { id: 1, with: 'Олег Дёмин', mine: false, at: '2026-03-13T10:05:00Z', text: 'Смета на ремонт готова, посмотришь?' },
  { id: 2, with: 'Олег Дёмин', mine: true, at: '2026-03-13T10:20:00Z', text: 'Да, вечером прочитаю.' },
  { id: 3, with: 'Вера Лунина', mine: false, at: '2026-03-14T12:00:00Z', text: 'Взяла билеты в театр на пятницу.' },
  { id: 4, with: 'Вера Лунина', mine: true, at: '2026-03-14T12:10:00Z', text: 'Отлично! Во сколько начало?' },
  { id: 5, with: 'Вера Лунина', mine: false, at: '2026-03-14T12:15:00Z', text: 'Встречаемся в семь у фонтана.' },
  { id: 6, with: 'Тимур Асланов', mine: false, at: '2026-03-15T17:40:00Z', text: 'Посылка уже на почте.' }
];

function vestochka() {
  return {
    me: localStorage.getItem('vestochka-user') || '',
    messages: JSON.parse(localStorage.getItem('vestochka-messages')) || FIRST_MESSAGES,
    people: ['Олег Дёмин', 'Вера Лунина', 'Тимур Асланов'],
    page: 'talks', current: '', only: '',
    login: '', password: '', problem: '', notice: '',
    dialog: '', subject: null, draft: '', receiver: '',

    enter() {
      if (this.login.trim() !== 'marina' || this.password !== 'solnce24') {
        this.problem = 'Неверное имя или пароль';
        return;
      }
      this.me = 'Марина Соколова';
      this.problem = this.password = '';
      localStorage.setItem('vestochka-user', this.me);
    },
    leave() {
      localStorage.removeItem('vestochka-user');
      this.me = this.problem = '';
      this.page = 'talks';
    },
    go(page) { this.page = page; this.notice = ''; },
    open(person) { this.current = person; this.go('thread'); },
    thread(person) { return this.messages.filter(m => m.with === person); },
    get archive() { return this.only ? this.thread(this.only) : this.messages; },
    author(m) { return m.mine ? this.me : m.with; },
    when(m) { return new Date(m.at).toLocaleString('ru-RU', { dateStyle: 'short', timeStyle: 'short' }); },
    ask(kind, message) {
      this.subject = message;
      this.draft = this.receiver = this.problem = this.notice = '';
      this.dialog = kind;
    },
    send() {
      const base = { id: this.messages.length + 1, mine: true, at: new Date().toISOString() };
      if (this.dialog === 'pass') {
        if (!this.receiver) { this.problem = 'Выберите получателя'; return; }
        this.messages.push({ ...base, with: this.receiver, text: this.subject.text, origin: this.subject.origin || this.author(this.subject) });
        this.notice = 'Сообщение передано: ' + this.receiver;
      } else {
        if (!this.draft.trim()) { this.problem = 'Введите текст сообщения'; return; }
        this.messages.push({ ...base, with: this.current, text: this.draft.trim(), quote: this.subject?.text });
      }
      localStorage.setItem('vestochka-messages', JSON.stringify(this.messages));
      this.dialog = '';
    }
  };
}
