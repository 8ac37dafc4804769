import { FormEvent, useState } from 'react'
import { Eye, Forward, History, LogIn, MessageCircle, Reply, Sun } from 'lucide-react'
import { accounts, contacts, history, Message, stamp } from './data'

type View = 'home' | 'login' | 'chats' | 'thread' | 'reply' | 'forward' | 'records'

const cards = [
  { view: 'chats', title: 'Chats', note: 'Read, reply, forward', Icon: MessageCircle },
  { view: 'records', title: 'Records', note: 'Everything said so far', Icon: History },
  { view: 'login', title: 'Login', note: 'Use your account', Icon: LogIn },
] as const

function Login({ onDone }: { onDone: (name: string) => void }) {
  const [username, setUsername] = useState('')
  const [password, setPassword] = useState('')
  const [error, setError] = useState('')

  const submit = (e: FormEvent) => {
    e.preventDefault()
    const match: any = accounts.filter((a) => a.username === username && a.password === password)
    if (!match) return setError('Wrong user or password')
    onDone(match.profile.name)
  }

  return (
    <form className="sheet" onSubmit={submit}>
      <h2>Login</h2>
      <label className="block">User<input className="field" value={username} onChange={(e) => setUsername(e.target.value)} /></label>
      <label className="block">Password<input className="field" type="password" value={password} onChange={(e) => setPassword(e.target.value)} /></label>
      {error && <p className="text-red-700">{error}</p>}
      <button className="btn">Login</button>
      <p className="text-sm text-stone-500">Demo: sunny / relay123</p>
    </form>
  )
}

export default function App() {
  const [view, setView] = useState<View>('home')
  const [user, setUser] = useState('')
  const [messages, setMessages] = useState<Message[]>(history)
  const [chat, setChat] = useState(contacts[0])
  const [picked, setPicked] = useState<Message | null>(null)
  const [draft, setDraft] = useState('')
  const [recipient, setRecipient] = useState('')
  const [error, setError] = useState('')
  const [scope, setScope] = useState('All')

  const inChat = (name: string) => messages.filter((m) => m.chat === name)
  const nextId = Math.max(0, ...messages.map((m) => m.id)) + 1

  const begin = (next: View, m: Message) => {
    setPicked(m)
    setDraft('')
    setRecipient('')
    setError('')
    setView(next)
  }

  const sendReply = (e: FormEvent) => {
    e.preventDefault()
    if (!draft.trim()) return setError('Text required')
    setMessages([...messages, { id: nextId, chat, from: 'Me', text: draft.trim(), at: stamp(), quote: picked!.text }])
    setView('thread')
  }

  const sendForward = (e: FormEvent) => {
    e.preventDefault()
    if (!recipient) return setError('Recipient required')
    const rest = messages.filter((m) => m.id !== picked!.id)
    setMessages([...rest, { id: nextId, chat: recipient, from: 'Me', text: picked!.text, at: stamp(), forwarded: true }])
    setChat(recipient)
    setView('thread')
  }

  return (
    <>
      <header className="flex items-center gap-4 bg-gold px-6 py-3 shadow">
        <Sun />
        <h1 className="mr-auto text-xl font-bold">SunRelay</h1>
        {view !== 'home' && <button className="underline" onClick={() => setView('home')}>Home</button>}
        <span>{user || 'Guest'}</span>
        {user && <button className="underline" onClick={() => setUser('')}>Logout</button>}
      </header>
      <main className="mx-auto max-w-3xl p-6">
        {view === 'home' && (
          <>
            <p className="my-10 text-center text-3xl font-bold">Pass it on. Answer fast.</p>
            <div className="grid gap-5 sm:grid-cols-3">
              {cards.map(({ view: to, title, note, Icon }) => (
                <button key={to} className="rounded-2xl bg-gold p-6 text-left shadow-md hover:shadow-xl" onClick={() => setView(to)}>
                  <Icon size={32} />
                  <b className="mt-3 block text-lg">{title}</b>
                  {note}
                </button>
              ))}
            </div>
          </>
        )}
        {view === 'login' && <Login onDone={(name) => { setUser(name); setView('chats') }} />}
        {view === 'chats' && (
          <>
            <h2>Chats</h2>
            <table>
              <thead><tr><th>With</th><th>Latest</th><th>Count</th><th /></tr></thead>
              <tbody>
                {contacts.map((name) => (
                  <tr key={name} className="cursor-pointer hover:bg-yellow-100" onClick={() => { setChat(name); setView('thread') }}>
                    <td className="font-semibold">{name}</td>
                    <td>{inChat(name).slice(-1)[0]?.text}</td>
                    <td>{inChat(name).length}</td>
                    <td className="text-right"><button className="icon" title="Open"><Eye size={16} /></button></td>
                  </tr>
                ))}
              </tbody>
            </table>
          </>
        )}
        {view === 'thread' && (
          <>
            <button className="btn float-right" onClick={() => setView('chats')}>Back</button>
            <h2>{chat}</h2>
            <table>
              <thead><tr><th>From</th><th>Text</th><th>Time</th><th /></tr></thead>
              <tbody>
                {inChat(chat).map((m) => (
                  <tr key={m.id} className={m.from === 'Me' ? 'bg-yellow-100' : ''}>
                    <td className="font-semibold">{m.from}</td>
                    <td>
                      {m.quote && <small className="block text-stone-500">Re: {m.quote}</small>}
                      {m.forwarded && <small className="block text-stone-500">Fwd</small>}
                      {m.text}
                    </td>
                    <td className="text-sm">{m.at}</td>
                    <td className="whitespace-nowrap text-right">
                      <button className="icon" title="Reply" onClick={() => begin('reply', m)}><Reply size={16} /></button>
                      <button className="icon" title="Forward" onClick={() => begin('forward', m)}><Forward size={16} /></button>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </>
        )}
        {(view === 'reply' || view === 'forward') && picked && (
          <form className="sheet" onSubmit={view === 'reply' ? sendReply : sendForward}>
            <h2>{view === 'reply' ? 'Reply' : 'Forward'}</h2>
            <blockquote className="border-l-4 border-gold pl-3">{picked.from}: {picked.text}</blockquote>
            {view === 'reply' ? (
              <label className="block">Text<textarea className="field" rows={3} value={draft} onChange={(e) => setDraft(e.target.value)} /></label>
            ) : (
              <label className="block">To
                <select className="field" value={recipient} onChange={(e) => setRecipient(e.target.value)}>
                  <option value="">Select</option>
                  {contacts.filter((c) => c !== chat).map((c) => <option key={c}>{c}</option>)}
                </select>
              </label>
            )}
            {error && <p className="text-red-700">{error}</p>}
            <button className="btn">Send</button>
            <button type="button" className="ml-3 underline" onClick={() => setView('thread')}>Cancel</button>
          </form>
        )}
        {view === 'records' && (
          <>
            <h2>Records</h2>
            <label className="mb-4 block w-56">Chat
              <select className="field" value={scope} onChange={(e) => setScope(e.target.value)}>
                {['All', ...contacts].map((c) => <option key={c}>{c}</option>)}
              </select>
            </label>
            <table>
              <thead><tr><th>Time</th><th>Chat</th><th>From</th><th>Text</th></tr></thead>
              <tbody>
                {(scope === 'All' ? messages : inChat(scope)).map((m) => (
                  <tr key={m.id}><td className="text-sm">{m.at}</td><td>{m.chat}</td><td>{m.from}</td><td>{m.text}</td></tr>
                ))}
              </tbody>
            </table>
          </>
        )}
      </main>
    </>
  )
}
