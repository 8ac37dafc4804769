import { useState } from 'react'
import { useFans } from './store.js'

const ACCOUNTS = { Meilin: 'star123', Kai: 'kai456' }

export default function Drawer({ mode, topicId, close }) {
  const fans = useFans()
  const [error, setError] = useState('')
  const topic = fans.topics.find(t => t.id === topicId)
  const handle = fn => e => {
    e.preventDefault()
    setError('')
    fn(Object.fromEntries(new FormData(e.target)), e.target)
  }

  const login = handle(({ username, password }) => {
    const name = Object.keys(ACCOUNTS).find(n => n.toLowerCase() === username.trim().toLowerCase())
    if (!name || ACCOUNTS[name] !== password) return setError('Wrong username or password.')
    fans.setUser(name)
    if (mode === 'login') close()
  })
  const upload = handle(({ file, caption }) => {
    if (!file.size) return setError('Choose a photo first.')
    const img = new Image()
    img.onerror = () => setError('That file is not a picture.')
    img.onload = () => {
      const canvas = document.createElement('canvas')
      canvas.width = 360
      canvas.height = Math.max(1, 360 * img.height / img.width)
      canvas.getContext('2d').drawImage(img, 0, 0, canvas.width, canvas.height)
      fans.share(canvas.toDataURL('image/webp', 0.8), caption.trim() || file.name)
      close()
    }
    img.src = URL.createObjectURL(file)
  })
  const start = handle(values => {
    if (!values.title.trim() || !values.text.trim()) return setError('A topic needs a title and text.')
    fans.startTopic(values)
    close()
  })
  const reply = handle(({ text }, form) => {
    if (!text.trim()) return setError('A reply cannot be empty.')
    fans.reply(topicId, text.trim())
    form.reset()
  })

  return (
    <aside className="drawer">
      <button onClick={close}>Close</button>
      {topic && <>
        <h3>{topic.title}</h3>
        <p>{topic.by}: {topic.text}</p>
        <table><tbody>{topic.replies.map((r, i) => <tr key={i}><td>{r.by}</td><td>{r.text}</td></tr>)}</tbody></table>
      </>}
      {!fans.user ? (
        <form key="login" onSubmit={login}>
          <h3>Log in</h3>
          <label>Username<input name="username" /></label>
          <label>Password<input name="password" type="password" /></label>
          <button>Log in</button>
          <p>Demo account: Meilin / star123</p>
        </form>
      ) : mode === 'upload' ? (
        <form onSubmit={upload}>
          <h3>Upload a photo</h3>
          <label>Photo<input name="file" type="file" accept="image/*" /></label>
          <label>Caption<input name="caption" /></label>
          <button>Share photo</button>
        </form>
      ) : mode === 'start' ? (
        <form onSubmit={start}>
          <h3>New topic</h3>
          <label>Title<input name="title" /></label>
          <label>Text<textarea name="text" rows={5} /></label>
          <button>Post topic</button>
        </form>
      ) : (
        <form onSubmit={reply}>
          <label>Your reply<textarea name="text" rows={3} /></label>
          <button>Post reply</button>
        </form>
      )}
      {error && <p className="error">{error}</p>}
    </aside>
  )
}
