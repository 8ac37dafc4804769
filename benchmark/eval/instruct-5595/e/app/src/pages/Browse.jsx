import { useEffect, useState } from 'react'
import { Link, useParams } from 'react-router-dom'
import { Pencil, Trash2 } from 'lucide-react'
import { categories } from '../data'

export default function Browse({ sites, setSites }) {
  const { name } = useParams()
  const [keyword, setKeyword] = useState('')
  useEffect(() => { setKeyword('') }, [name])
  const k = keyword.trim().toLowerCase()
  const shown = sites.filter(s => (!name || s.category === name) && [s.title, s.url, s.note].some(t => t.toLowerCase().includes(k)))

  const move = (id, category) => setSites(sites.map(s => (s.id === id ? { ...s, category } : s)))
  const remove = site => window.confirm(`确定删除“${site.title}”吗？`) && setSites(sites.filter(s => s.id !== site.id))

  return (
    <>
      <h1 className="text-2xl font-bold mb-3">{name || '全部网址'}</h1>
      <input type="search" className="field max-w-md mb-4" placeholder="搜索网址、名称或描述" value={keyword} onChange={e => setKeyword(e.target.value)} />
      {shown.length === 0 && <p>没有找到网址</p>}
      <ul className="bg-white divide-y divide-crimson">
        {shown.map(s => (
          <li key={s.id} className="flex items-center gap-3 p-3">
            <div className="flex-1">
              <b>{s.title}</b> <span className="text-xs bg-crimson text-white px-1">{s.category}</span>
              <a href={s.url} target="_blank" rel="noreferrer" className="block w-fit text-crimson underline break-all">{s.url}</a>
              <p className="text-sm text-gray-600">{s.note}</p>
            </div>
            <label className="text-sm">分类{' '}
              <select className="border border-crimson p-1" value={s.category} onChange={e => move(s.id, e.target.value)}>
                {categories.map(c => <option key={c.name}>{c.name}</option>)}
              </select>
            </label>
            <Link className="btn" to={`/edit/${s.id}`}><Pencil size={14} />编辑</Link>
            <button className="btn" onClick={() => remove(s)}><Trash2 size={14} />删除</button>
          </li>
        ))}
      </ul>
    </>
  )
}
