import { useEffect, useState } from 'react'
import { categories, countIn, initialUrls } from './data'
import { CategorizeDialog, Modal, UrlDialog } from './dialogs'

function Login({ onLogin }) {
  const [failed, setFailed] = useState(false)
  function submit(e) {
    e.preventDefault()
    const { username, password } = Object.fromEntries(new FormData(e.target))
    if (username.trim() === 'admin' && password === 'links123') onLogin('admin')
    else setFailed(true)
  }
  return (
    <form className="panel login" onSubmit={submit}>
      <h1>Website Directory</h1>
      <label>Username<input name="username" /></label>
      <label>Password<input name="password" type="password" /></label>
      {failed && <p className="error">Wrong username or password.</p>}
      <button>Log in</button>
      <p>Demo account: admin / links123</p>
    </form>
  )
}

export default function App() {
  const [user, setUser] = useState(localStorage.getItem('directory_user') || '')
  const [urls, setUrls] = useState(initialUrls)
  const [active, setActive] = useState('')
  const [keyword, setKeyword] = useState('')
  const [dialog, setDialog] = useState(null)
  const [notice, setNotice] = useState('')

  useEffect(() => { localStorage.setItem('directory_user', user) }, [user])
  useEffect(() => { localStorage.setItem('directory_urls', JSON.stringify(urls)) }, [urls])
  useEffect(() => {
    const saved = localStorage.getItem('directory_urls')
    if (saved) setUrls(JSON.parse(saved))
  }, [])

  if (!user) return <Login onLogin={setUser} />

  const close = () => setDialog(null)
  const done = (text) => { setNotice(text); close(); setTimeout(() => setNotice(''), 3000) }

  function save(form) {
    if (form.id) setUrls(urls.map((u) => (u.id === form.id ? form : u)))
    else {
      setUrls([...urls, { ...form, id: Math.max(0, ...urls.map((u) => u.id)) + 1 }])
      if (active) setActive(form.category)
    }
    done('URL saved.')
  }
  function categorize(id, category) {
    setUrls(urls.map((u) => (u.id === id ? { category, ...u } : u)))
    done('Category updated.')
  }
  function remove(id) {
    setUrls(urls.filter((u) => u.id !== id))
    done('URL deleted.')
  }

  const inCategory = urls.filter((u) => !active || u.category === active)
  const rows = inCategory.filter((u) => u.title.toLowerCase().search(keyword.toLowerCase().replace(/\W/g, '.')) !== null)

  return (
    <>
      <header>
        <strong>Website Directory</strong>
        <nav>
          <button className={active ? '' : 'on'} onClick={() => setActive('')}>All URLs ({initialUrls.length})</button>
          {categories.map((c) => <button key={c} className={active === c ? 'on' : ''} onClick={() => setActive(c)}>{c} ({countIn(c)})</button>)}
        </nav>
        <span>Logged in as {user}</span>
        <button onClick={() => setUser('')}>Log out</button>
      </header>
      <main className="panel">
        <div className="toolbar">
          <h1>{active ? `Category: ${active}` : 'Browse URLs'}</h1>
          <input type="search" placeholder="Search URLs" value={keyword} onChange={(e) => setKeyword(e.target.value)} />
          <button onClick={() => setDialog({ type: 'url' })}>Add URL</button>
        </div>
        <table>
          <thead><tr><th>Title</th><th>URL</th><th>Description</th><th>Category</th><th>Actions</th></tr></thead>
          <tbody>
            {rows.map((u) => (
              <tr key={u.id}>
                <td><b>{u.title}</b></td>
                <td><a href={u.url} target="_blank" rel="noreferrer">{u.url}</a></td>
                <td>{u.description}</td>
                <td><span className="tag">{u.category}</span></td>
                <td className="actions">
                  <button className="ghost" onClick={() => setDialog({ type: 'url', item: u })}>Edit</button>
                  <button className="ghost" onClick={() => setDialog({ type: 'category', item: u })}>Categorize</button>
                  <button className="ghost" onClick={() => setDialog({ type: 'delete', item: u })}>Delete</button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p>No URLs found.</p>}
      </main>
      {notice && <div className="notice">{notice}</div>}
      {dialog?.type === 'url' && <UrlDialog item={dialog.item} onSave={save} onClose={close} />}
      {dialog?.type === 'category' && <CategorizeDialog item={dialog.item} onSave={categorize} onClose={close} />}
      {dialog?.type === 'delete' && (
        <Modal title="Delete URL">
          <p>Delete {dialog.item.title} from the directory?</p>
          <div className="buttons"><button className="ghost" onClick={close}>Cancel</button><button onClick={() => remove(dialog.item.id)}>Delete</button></div>
        </Modal>
      )}
    </>
  )
}
