import { useState } from 'react'
import { categories } from './data'

export function Modal({ title, children }) {
  return <div className="overlay"><div className="modal"><h2>{title}</h2>{children}</div></div>
}

export function UrlDialog({ item, onSave, onClose }) {
  const [form, setForm] = useState(item || { title: '', url: '', description: '', category: categories[0] })
  const [error, setError] = useState('')
  const change = (e) => setForm({ ...form, [e.target.name]: e.target.value })

  function submit(e) {
    e.preventDefault()
    if (!form.title.trim()) return setError('Title is required.')
    if (!/^https?:\/\/([a-z0-9-]+\.)+[a-z]{2,}(:\d+)?([/?#]\S*)?$/i.test(form.url.trim()))
      return setError('Enter a valid URL, such as https://example.com')
    onSave({ ...form, url: form.url.trim() })
  }

  return (
    <Modal title={item ? 'Edit URL' : 'Add URL'}>
      <form onSubmit={submit}>
        <label>Title<input name="title" value={form.title} onChange={change} /></label>
        <label>URL<input name="url" placeholder="https://" value={form.url} onChange={change} /></label>
        <label>Description<input name="description" value={form.description} onChange={change} /></label>
        {!item && (
          <label>Category
            <select name="category" value={form.category} onChange={change}>{categories.map((c) => <option key={c}>{c}</option>)}</select>
          </label>
        )}
        {error && <p className="error">{error}</p>}
        <div className="buttons"><button type="button" className="ghost" onClick={onClose}>Cancel</button><button>Save</button></div>
      </form>
    </Modal>
  )
}

export function CategorizeDialog({ item, onSave, onClose }) {
  const [category, setCategory] = useState(item.category)
  return (
    <Modal title={`Categorize ${item.title}`}>
      <label>Category
        <select value={category} onChange={(e) => setCategory(e.target.value)}>{categories.map((c) => <option key={c}>{c}</option>)}</select>
      </label>
      <div className="buttons">
        <button className="ghost" onClick={onClose}>Cancel</button>
        <button onClick={() => onSave(item.id, category)}>Save</button>
      </div>
    </Modal>
  )
}
