import { useState } from 'react'

export default function Logins({ entries, setEntries }) {
  const [draft, setDraft] = useState(null)
  const [query, setQuery] = useState('')
  const [revealed, setRevealed] = useState({})
  const [message, setMessage] = useState('')

  const bind = (key) => ({ name: key, value: draft[key], onChange: (e) => setDraft({ ...draft, [key]: e.target.value }) })

  function keep(e) {
    e.preventDefault()
    if (draft.id) setEntries(entries.map((x) => (x.id === draft.id ? draft : x)))
    else setEntries([...entries, { ...draft, id: entries.length + 1 }])
    setMessage('Login saved.')
    setDraft(null)
  }

  function remove(id) {
    setEntries(entries.filter((x) => x !== id))
    setMessage('Login removed.')
  }

  if (draft) {
    return (
      <form onSubmit={keep}>
        <h2>{draft.id ? 'Change login' : 'New login'}</h2>
        <label>Website or app<input {...bind('site')} /></label>
        <label>Username<input {...bind('user')} /></label>
        <label>Password<input type="password" {...bind('secret')} /></label>
        <button>Save</button> <button type="button" onClick={() => setDraft(null)}>Go back</button>
      </form>
    )
  }

  return (
    <>
      <div className="toolbar">
        <input placeholder="Find a login…" value={query} onChange={(e) => setQuery(e.target.value)} />
        <button onClick={() => setDraft({ site: '', user: '', secret: '' })}>+ New login</button>
      </div>
      {message && <p className="hint">{message}</p>}
      <table>
        <thead><tr><th>Website or app</th><th>Username</th><th>Password</th><th /></tr></thead>
        <tbody>
          {entries.map((x) => (
            <tr key={x.id}>
              <td><b>{x.site}</b></td>
              <td>{x.user}</td>
              <td><code>{revealed[x.id] ? x.secret : '••••••••'}</code></td>
              <td className="actions">
                <button onClick={() => setRevealed({ ...revealed, [x.id]: !revealed[x.id] })}>{revealed[x.id] ? 'Hide' : 'Show'}</button>
                <button onClick={() => setDraft(x)}>Change</button>
                <button onClick={() => remove(x.id)}>Remove</button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
