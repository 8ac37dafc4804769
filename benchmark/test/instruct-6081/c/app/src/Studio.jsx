import { useEffect, useState } from 'react';
import { NavLink, Route, Routes, useLocation, useNavigate } from 'react-router-dom';
import { FileText, Library, PenLine, Search } from 'lucide-react';
import { Books, Content, Manuscript, Research } from './screens';

const SAMPLE = [{
  title: 'The Patient Shop', kind: 'Business', concept: 'Growing a small shop without outside money', ideas: 'cash flow, first hires',
  chapters: [{ heading: 'Opening day', text: 'We opened with a borrowed counter and a short list of regulars.' }],
}];
const BAR = [['/', 'Books', Library], ['/content', 'Content', PenLine], ['/research', 'Research', Search], ['/manuscript', 'Manuscript', FileText]];

export default function Studio() {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [author, setAuthor] = useState(localStorage.getItem('fi_author') || '');
  const [denied, setDenied] = useState(false);
  const [books, setBooks] = useState(SAMPLE);
  const [current, setCurrent] = useState(0);

  useEffect(() => { localStorage.setItem('fi_author', author); }, [author]);
  useEffect(() => { localStorage.setItem('fi_books', JSON.stringify(books)); }, [books]);
  useEffect(() => { setBooks(JSON.parse(localStorage.getItem('fi_books'))); }, []);

  const logIn = (e) => {
    e.preventDefault();
    const ok = e.target.email.value.trim() === 'dana@founderink.example' && e.target.password.value === 'chapter1';
    setDenied(!ok);
    if (ok) setAuthor('Dana Okoro');
  };

  if (!author) {
    return (
      <form onSubmit={logIn} className="sheet mx-auto mt-24 max-w-sm">
        <h1 className="text-3xl font-bold">FounderInk</h1>
        <p className="mb-4">Create and publish your business or life book.</p>
        <label>Email<input name="email" className="entry" defaultValue="dana@founderink.example" /></label>
        <label>Password<input name="password" type="password" className="entry" defaultValue="chapter1" /></label>
        {denied && <p className="text-amber-300">Email or password is incorrect.</p>}
        <button className="pill">Log in</button>
        <p className="mt-3 text-xs">Demo: dana@founderink.example / chapter1</p>
      </form>
    );
  }

  const shared = { book: books[current], update: (change) => setBooks(books.map((b, i) => (i === current ? { ...b, ...change } : b))) };
  const create = (book) => { setBooks([...books, { ...book, chapters: [] }]); setCurrent(books.length); };

  return (
    <div className="mx-auto max-w-xl px-4 pb-28">
      <header className="flex items-baseline gap-3 py-4 text-slate-900">
        <h1 className="flex-1 text-2xl font-bold">FounderInk</h1>{author}
        <button className="pill" onClick={() => setAuthor('')}>Log out</button>
      </header>
      {pathname !== '/' && (
        <label>Book
          <select className="entry" value={current} onChange={(e) => setCurrent(+e.target.value)}>{books.map((b, i) => <option key={i} value={i}>{b.title}</option>)}</select>
        </label>
      )}
      <Routes>
        <Route path="/" element={<Books books={books} onCreate={create} onOpen={(i) => { setCurrent(i); navigate('/content'); }} />} />
        <Route path="/content" element={<Content {...shared} />} />
        <Route path="/research" element={<Research {...shared} />} />
        <Route path="/manuscript" element={<Manuscript {...shared} />} />
      </Routes>
      <nav className="fixed inset-x-0 bottom-0 flex justify-center bg-deep">
        {BAR.map(([to, label, Icon]) => (
          <NavLink key={to} to={to} className={({ isActive }) => `flex w-32 flex-col items-center py-2 text-xs ${isActive ? 'text-teal-300' : 'text-white'}`}><Icon />{label}</NavLink>
        ))}
      </nav>
    </div>
  );
}
