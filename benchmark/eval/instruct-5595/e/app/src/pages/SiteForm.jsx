import { useState } from 'react'
import { Link, useNavigate, useParams } from 'react-router-dom'
import { categories } from '../data'

const URL_PATTERN = /^https?:\/\/([\p{L}\d-]+\.)+[\p{L}\d]{2,}(:\d+)?([/?#]\S*)?$/iu

export default function SiteForm({ sites, setSites }) {
  const { id } = useParams()
  const navigate = useNavigate()
  const existing = sites.find(s => String(s.id) === id)
  const [form, setForm] = useState(existing ?? { title: '', url: '', note: '', category: categories[0].name })
  const [error, setError] = useState('')
  const bind = name => ({ name, className: 'field', value: form[name], onChange: e => setForm({ ...form, [name]: e.target.value }) })

  function submit(e) {
    e.preventDefault()
    const site = { ...form, title: form.title.trim(), url: form.url.trim() }
    if (!site.title) return setError('请输入网站名称')
    if (!URL_PATTERN.test(site.url)) return setError('请输入以 http:// 或 https:// 开头的有效网址')
    setSites(existing ? sites.map(s => (s.id === site.id ? site : s)) : [...sites, { ...site, id: Math.max(0, ...sites.map(s => s.id)) + 1 }])
    navigate('/')
  }

  return (
    <form onSubmit={submit} className="max-w-lg bg-white p-5 space-y-3">
      <h1 className="text-2xl font-bold text-crimson">{existing ? '编辑网址' : '添加网址'}</h1>
      <label className="block">网站名称<input {...bind('title')} /></label>
      <label className="block">网址<input {...bind('url')} placeholder="https://" /></label>
      <label className="block">描述<textarea {...bind('note')} /></label>
      <label className="block">分类<select {...bind('category')}>{categories.map(c => <option key={c.name}>{c.name}</option>)}</select></label>
      {error && <p className="text-crimson">{error}</p>}
      <button className="btn mr-3">保存</button>
      <Link to="/" className="underline">取消</Link>
    </form>
  )
}
