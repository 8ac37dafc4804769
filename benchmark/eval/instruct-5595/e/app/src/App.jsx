import { useEffect, useState } from 'react'
import { Link, NavLink, Route, Routes } from 'react-router-dom'
import { Folder, Globe, LogOut, Plus } from 'lucide-react'
import { categories, initialSites } from './data'
import Login from './pages/Login'
import Browse from './pages/Browse'
import SiteForm from './pages/SiteForm'

export default function App() {
  const [user, setUser] = useState(localStorage.getItem('dir_user') || '')
  const [sites, setSites] = useState(() => JSON.parse(localStorage.getItem('dir_sites')) ?? initialSites)
  useEffect(() => { localStorage.setItem('dir_sites', JSON.stringify(sites)) }, [sites])
  useEffect(() => { localStorage.setItem('dir_user', user) }, [user])

  if (!user) return <Login onLogin={setUser} />

  const item = ({ isActive }) => `flex items-center gap-2 p-2 ${isActive ? 'bg-black/25' : ''}`
  const browse = <Browse sites={sites} setSites={setSites} />
  return (
    <div className="flex min-h-screen">
      <aside className="w-56 shrink-0 bg-crimson text-white p-4 space-y-1">
        <Link to="/" className="block text-xl font-bold mb-4">网址目录</Link>
        <NavLink to="/" end className={item}><Globe size={16} />全部网址 ({sites.length})</NavLink>
        {categories.map(c => (
          <NavLink key={c.name} to={`/category/${encodeURIComponent(c.name)}`} className={item}><Folder size={16} />{c.name} ({c.count})</NavLink>
        ))}
        <NavLink to="/add" className={item}><Plus size={16} />添加网址</NavLink>
        <p className="pt-6 text-sm">当前用户：{user}</p>
        <button className="flex items-center gap-2 text-sm" onClick={() => setUser('')}><LogOut size={14} />退出登录</button>
      </aside>
      <main className="flex-1 p-6">
        <Routes>
          <Route path="/" element={browse} />
          <Route path="/category/:name" element={browse} />
          <Route path="/add" element={<SiteForm key="add" sites={sites} setSites={setSites} />} />
          <Route path="/edit/:id" element={<SiteForm key="edit" sites={sites} setSites={setSites} />} />
        </Routes>
      </main>
    </div>
  )
}
