import { useState } from 'react';
import * as Tabs from '@radix-ui/react-tabs';
import { Loader2, LogOut, Sprout } from 'lucide-react';
import { Toaster, toast } from 'sonner';
import Post from './Post.jsx';
import { TOPICS, useStore } from './store.js';
import { Avatar, Button, Dialog, card, field } from './ui.jsx';

function SignIn() {
  const signIn = useStore((s) => s.signIn);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');

  function submit(e) {
    e.preventDefault();
    const { email, password } = Object.fromEntries(new FormData(e.target));
    setBusy(true);
    setTimeout(() => {
      setBusy(false);
      if (!signIn(email, password)) setError('That email and password do not match.');
    }, 500);
  }

  return (
    <form onSubmit={submit} className={`${card} mx-auto mt-32 w-96 space-y-4`}>
      <Sprout className="text-green-700" size={36} />
      <h1 className="text-2xl font-bold">Over the Fence</h1>
      <p className="text-sm text-stone-500">For members of Larkrise Allotment Society</p>
      <label className="block text-sm">Email<input name="email" type="email" className={field} /></label>
      <label className="block text-sm">Password<input name="password" type="password" className={field} /></label>
      {error && <p className="text-sm text-red-600">{error}</p>}
      <Button className="w-full" disabled={busy}>{busy && <Loader2 size={16} className="animate-spin" />}Sign in</Button>
      <p className="text-xs text-stone-500">Demo account: hazel@larkrise.example / rhubarb12</p>
    </form>
  );
}

function Feed({ onMember }) {
  const { posts, addPost } = useStore();
  const [text, setText] = useState('');
  const [topic, setTopic] = useState(TOPICS[0]);
  const [tab, setTab] = useState('All');
  const shown = posts.filter((p) => tab === 'All' || p.topic === tab);

  function publish() {
    if (!text.trim()) return toast.error('Write something before you post');
    addPost(text.trim(), topic);
    setText('');
    setTab('All');
    toast.success('Shared with the society');
  }

  return (
    <>
      <div className={card}>
        <textarea className={field} rows={2} placeholder="What's happening on your plot?" value={text} onChange={(e) => setText(e.target.value)} />
        <div className="mt-2 flex justify-between">
          <select className="rounded-md border px-2 text-sm" value={topic} onChange={(e) => setTopic(e.target.value)}>
            {TOPICS.map((t) => <option key={t}>{t}</option>)}
          </select>
          <Button onClick={publish}>Post</Button>
        </div>
      </div>
      <Tabs.Root value={tab} onValueChange={setTab}>
        <Tabs.List className="inline-flex rounded-lg bg-stone-200 p-1">
          {['All', ...TOPICS].map((t) => (
            <Tabs.Trigger key={t} value={t} className="rounded-md px-4 py-1 text-sm data-[state=active]:bg-white data-[state=active]:shadow">{t}</Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value={tab} className="mt-4 space-y-4">
          {shown.map((p) => <Post key={p.id} post={p} onMember={onMember} />)}
          {!shown.length && <p className="text-center text-stone-500">Nothing here yet.</p>}
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}

function Profile({ id, onMember }) {
  const { members, posts, me, saveProfile } = useStore();
  const [editing, setEditing] = useState(false);
  const [error, setError] = useState('');
  const member = members.find((m) => m.id === id);
  const own = posts.filter((p) => p.author === id);
  const likes = own.reduce((total, p) => total + p.likes.length, 0);

  function save(e) {
    e.preventDefault();
    const { name, bio } = Object.fromEntries(new FormData(e.target));
    setError(name.trim() ? '' : 'Your name is required.');
    if (!name.trim()) return;
    saveProfile({ name: name.trim(), bio });
    setEditing(false);
    toast.success('Profile updated');
  }

  return (
    <>
      <section className={card}>
        <div className="flex items-center gap-3">
          <Avatar name={member.name} />
          <h2 className="flex-1 text-xl font-bold">{member.name}</h2>
          {id === me && <Button variant="outline" onClick={() => setEditing(true)}>Edit profile</Button>}
        </div>
        <p className="my-3 text-stone-600">Plot {member.plot} · {member.bio}</p>
        <p className="text-sm">Posts: <b>{own.length}</b> · Likes received: <b>{likes}</b></p>
      </section>
      {own.map((p) => <Post key={p.id} post={p} onMember={onMember} />)}
      {editing && (
        <Dialog title="Your profile" onClose={() => setEditing(false)}>
          <form onSubmit={save} className="space-y-3">
            <label className="block text-sm">Name<input name="name" defaultValue={member.name} className={field} /></label>
            <label className="block text-sm">About you<textarea name="bio" defaultValue={member.bio} className={field} /></label>
            <p className="text-sm text-red-600">{error}</p>
            <Button>Save changes</Button>
          </form>
        </Dialog>
      )}
    </>
  );
}

function Home() {
  const { members, me, signOut } = useStore();
  const [viewing, setViewing] = useState(null);

  return (
    <>
      <header className="border-b bg-white">
        <nav className="mx-auto flex max-w-4xl items-center gap-2 py-3">
          <span className="flex flex-1 items-center gap-2 text-lg font-bold text-green-800"><Sprout /> Over the Fence</span>
          <Button variant="ghost" onClick={() => setViewing(null)}>Feed</Button>
          <Button variant="ghost" onClick={() => setViewing(me)}>My profile</Button>
          <Button variant="outline" title="Sign out" onClick={signOut}><LogOut size={16} /></Button>
        </nav>
      </header>
      <div className="mx-auto grid max-w-4xl grid-cols-[1fr_250px] items-start gap-6 py-6">
        <main className="space-y-4">
          {viewing ? <Profile key={viewing} id={viewing} onMember={setViewing} /> : <Feed onMember={setViewing} />}
        </main>
        <aside className={card}>
          <h3 className="mb-2 font-semibold">Plot holders</h3>
          {members.map((m) => (
            <button key={m.id} className="flex w-full items-center gap-3 rounded-md py-1.5 text-sm hover:bg-stone-50" onClick={() => setViewing(m.id)}>
              <Avatar name={m.name} /> {m.name}
            </button>
          ))}
        </aside>
      </div>
    </>
  );
}

export default function App() {
  const me = useStore((s) => s.me);
  return (
    <>
      {me ? <Home /> : <SignIn />}
      <Toaster richColors />
    </>
  );
}
