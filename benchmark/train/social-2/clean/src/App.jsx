import { useState } from 'react'
import * as Tabs from '@radix-ui/react-tabs'
import { House, Lamp, Pencil, Plus, User, Users } from 'lucide-react'
import { toast } from 'sonner'
import Post from './Post'
import { ME, TOPICS, useStore } from './store'
import { Avatar, Button, Modal, field } from './ui'

function Composer({ onClose }) {
  const addPost = useStore((s) => s.addPost)
  const [text, setText] = useState('')
  const [topic, setTopic] = useState(TOPICS[0])
  const [error, setError] = useState('')

  function submit(event) {
    event.preventDefault()
    if (!text.trim()) return setError('Your post is empty.')
    addPost(text.trim(), topic)
    toast.success('Shared with your neighbours')
    onClose()
  }

  return (
    <Modal title="New post" onClose={onClose}>
      <form onSubmit={submit} className="space-y-3">
        <textarea rows={4} className={field} placeholder="What's happening nearby?" value={text} onChange={(e) => setText(e.target.value)} />
        <select className={field} value={topic} onChange={(e) => setTopic(e.target.value)}>
          {TOPICS.map((t) => <option key={t}>{t}</option>)}
        </select>
        {error && <p className="text-sm text-red-600">{error}</p>}
        <Button>Share</Button>
      </form>
    </Modal>
  )
}

function Feed() {
  const { posts, following } = useStore()
  const [scope, setScope] = useState('Everyone')
  const [topic, setTopic] = useState('')
  const [writing, setWriting] = useState(false)
  const shown = posts.filter((p) => (!topic || p.topic === topic) && (scope === 'Everyone' || following.includes(p.author)))

  return (
    <Tabs.Root value={scope} onValueChange={setScope}>
      <div className="mb-4 flex items-center gap-3">
        <Tabs.List className="mr-auto flex rounded-lg bg-stone-200 p-1">
          {['Everyone', 'Following'].map((t) => (
            <Tabs.Trigger key={t} value={t} className="rounded-md px-3 py-1 text-sm data-[state=active]:bg-white data-[state=active]:shadow">{t}</Tabs.Trigger>
          ))}
        </Tabs.List>
        <select className="rounded-md border bg-white p-2 text-sm" value={topic} onChange={(e) => setTopic(e.target.value)}>
          <option value="">All topics</option>
          {TOPICS.map((t) => <option key={t}>{t}</option>)}
        </select>
        <Button onClick={() => setWriting(true)}><Plus size={16} /> New post</Button>
      </div>
      <Tabs.Content value={scope} className="space-y-3">
        {shown.map((p) => <Post key={p.id} post={p} />)}
        {!shown.length && <p className="py-16 text-center text-stone-500">Nothing here yet.</p>}
      </Tabs.Content>
      {writing && <Composer onClose={() => setWriting(false)} />}
    </Tabs.Root>
  )
}

function Neighbours() {
  const { people, following, follow } = useStore()
  return (
    <>
      <h1 className="mb-4 text-2xl font-bold">Neighbours</h1>
      <ul className="grid grid-cols-2 gap-3">
        {Object.entries(people).filter(([id]) => id !== ME).map(([id, person]) => (
          <li key={id} className="space-y-2 rounded-xl border bg-white p-4">
            <Avatar name={person.name} />
            <h3 className="font-semibold">{person.name}</h3>
            <p className="text-sm text-stone-500">{person.street} · {person.bio}</p>
            <Button outline={following.includes(id)} onClick={() => follow(id)}>{following.includes(id) ? 'Unfollow' : 'Follow'}</Button>
          </li>
        ))}
      </ul>
    </>
  )
}

function Profile() {
  const { people, posts, following, saveProfile } = useStore()
  const [draft, setDraft] = useState(null)
  const me = people[ME]
  const mine = posts.filter((p) => p.author === ME)
  const stats = { Posts: mine.length, 'Likes received': mine.reduce((sum, p) => sum + p.likes.length, 0), Following: following.length }

  function submit(event) {
    event.preventDefault()
    if (!draft.name.trim()) return toast.error('Your name is required')
    saveProfile({ ...draft, name: draft.name.trim() })
    setDraft(null)
    toast.success('Profile updated')
  }

  return (
    <div className="space-y-3">
      <section className="rounded-xl border bg-white p-6">
        {draft ? (
          <form onSubmit={submit} className="space-y-3">
            {['name', 'street', 'bio'].map((key) => (
              <label key={key} className="block text-sm capitalize">
                {key}
                <input name={key} className={field} value={draft[key]} onChange={(e) => setDraft({ ...draft, [key]: e.target.value })} />
              </label>
            ))}
            <Button>Save</Button> <Button outline type="button" onClick={() => setDraft(null)}>Cancel</Button>
          </form>
        ) : (
          <div className="flex items-start gap-4">
            <Avatar name={me.name} />
            <div className="flex-1">
              <h1 className="text-xl font-bold">{me.name}</h1>
              <p className="text-sm text-stone-500">{me.street}</p>
              <p className="mt-2">{me.bio}</p>
            </div>
            <Button outline onClick={() => setDraft(me)}><Pencil size={16} /></Button>
          </div>
        )}
        <dl className="mt-5 grid grid-cols-3 border-t pt-4 text-center">
          {Object.entries(stats).map(([label, n]) => (
            <div key={label}><dt className="text-xs text-stone-500">{label}</dt><dd className="text-xl font-semibold">{n}</dd></div>
          ))}
        </dl>
      </section>
      {mine.map((p) => <Post key={p.id} post={p} />)}
    </div>
  )
}

const pages = { Feed: [House, Feed], Neighbours: [Users, Neighbours], Profile: [User, Profile] }

export default function App() {
  const [page, setPage] = useState('Feed')
  const Page = pages[page][1]
  return (
    <div className="mx-auto flex max-w-4xl gap-8 p-6">
      <nav className="sticky top-6 h-fit w-48 space-y-1">
        <div className="mb-5 flex items-center gap-2 text-xl font-bold text-orange-700"><Lamp /> Porchlight</div>
        {Object.entries(pages).map(([name, [Icon]]) => (
          <button key={name} onClick={() => setPage(name)} className={`flex w-full items-center gap-3 rounded-lg px-3 py-2 ${name === page ? 'bg-white font-semibold shadow-sm' : 'text-stone-600'}`}>
            <Icon size={18} /> {name}
          </button>
        ))}
      </nav>
      <main className="min-w-0 flex-1"><Page /></main>
    </div>
  )
}
