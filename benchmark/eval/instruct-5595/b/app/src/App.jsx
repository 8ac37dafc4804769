import { useEffect, useState } from 'react'
import LinkForm from './components/LinkForm'
import Shelf from './pages/Shelf'
import { Button, Card, Input, Select } from './components/ui'

const starter = {
  user: null,
  folders: ['Cooking', 'Travel', 'Study'],
  links: [
    { id: 1, title: 'Crumb Diary', url: 'https://crumbdiary.example', note: 'Sourdough recipes', folder: 'Cooking' },
    { id: 2, title: 'Night Trains', url: 'https://nighttrains.example', note: 'Sleeper timetables', folder: 'Travel' },
    { id: 3, title: 'Verb Garden', url: 'https://verbgarden.example', note: 'Spanish drills', folder: 'Study' },
    { id: 4, title: 'Hut Finder', url: 'https://hutfinder.example', note: 'Mountain cabins', folder: 'Travel' },
    { id: 5, title: 'Soup Season', url: 'https://soupseason.example', note: 'Winter recipes', folder: 'Cooking' },
  ],
}
const tiles = [
  ['shelf', 'Look through links', 'Find, change or remove the sites you keep.'],
  ['new', 'Save a new link', 'Put another web address on the shelf.'],
  ['folders', 'Tidy into folders', 'Move links around and make new folders.'],
]

export default function App() {
  const [data, setData] = useState(() => JSON.parse(localStorage.getItem('linkshelf')) ?? starter)
  const [page, setPage] = useState(location.hash.slice(1))
  const { user, folders, links } = data
  const patch = (part) => setData({ ...data, ...part })
  const update = (next) => patch({ links: links.map((l) => (l.id === next.id ? next : l)) })
  const go = (to) => { location.hash = to; setPage(to) }

  useEffect(() => { localStorage.setItem('linkshelf', JSON.stringify(data)) }, [data])
  useEffect(() => {
    const sync = () => setPage(location.hash.slice(1))
    addEventListener('hashchange', sync)
    return () => removeEventListener('hashchange', sync)
  }, [])

  function signIn(e) {
    e.preventDefault()
    const form = new FormData(e.target)
    if (form.get('login').trim() === 'marta' && form.get('secret') === 'shelf2026') patch({ user: 'marta' })
    else alert('That username or password is not right.')
  }

  function newFolder() {
    const name = prompt('What should the folder be called?')?.trim()
    if (!name) return
    if (['Everything', ...folders].some((f) => f.toLowerCase() === name.toLowerCase())) return alert('You already have that folder.')
    patch({ folders: [...folders, name] })
  }

  return (
    <>
      <header className="flex items-center gap-4 bg-primary px-6 py-4 text-white">
        <h1 className="mr-auto text-2xl font-bold">LinkShelf</h1>
        {user && <><a href="#" className="underline">Start page</a><span>Hi, {user}</span><Button variant="outline" onClick={() => patch({ user: null })}>Sign out</Button></>}
      </header>
      <main className="mx-auto max-w-4xl p-6">
        {!user ? (
          <Card title="Sign in to your shelf">
            <form onSubmit={signIn} className="grid max-w-xs gap-3 text-sm">
              <label>Username<Input name="login" /></label>
              <label>Password<Input name="secret" type="password" /></label>
              <Button>Sign in</Button>
              <p>Try marta / shelf2026</p>
            </form>
          </Card>
        ) : page === 'shelf' ? (
          <Shelf links={links} folders={folders} update={update} remove={(id) => patch({ links: links.filter((l) => l.id !== id) })} />
        ) : page === 'new' ? (
          <Card title="Save a new link">
            <LinkForm folders={folders} onSave={(l) => { patch({ links: [...links, { ...l, id: Math.max(0, ...links.map((x) => x.id)) + 1 }] }); go('shelf') }} />
          </Card>
        ) : page === 'folders' ? (
          <Card title="Tidy into folders">
            <Button onClick={newFolder}>New folder</Button>
            <p className="my-3 text-sm">{folders.map((f) => `${f} (${links.filter((l) => l.folder === f).length})`).join(' · ')}</p>
            <ul className="divide-y divide-primary/20">
              {links.map((l) => (
                <li key={l.id} className="flex items-center justify-between py-2">
                  {l.title}
                  <Select items={folders} value={l.folder} onValueChange={(folder) => update({ ...l, folder })} />
                </li>
              ))}
            </ul>
          </Card>
        ) : (
          <>
            <h2 className="mt-10 text-4xl font-bold">Every good site, in its place</h2>
            <p className="mb-8 mt-2">Links on your shelf: {links.length}</p>
            <div className="grid gap-5 sm:grid-cols-3">
              {tiles.map(([to, title, text]) => (
                <a key={to} href={'#' + to} className="rounded-xl bg-primary p-6 text-white shadow-lg">
                  <h3 className="mb-2 text-lg font-semibold">{title}</h3>
                  <p className="text-sm">{text}</p>
                </a>
              ))}
            </div>
          </>
        )}
      </main>
    </>
  )
}
