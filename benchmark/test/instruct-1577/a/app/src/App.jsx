import { useEffect, useState } from 'react'
import { NavLink, Route, Routes, useLocation } from 'react-router-dom'
import Drawer from './Drawer.jsx'
import { screenshots, shoots, useFans, works } from './store.js'

const Pictures = ({ items }) => (
  <table>
    <thead><tr><th>Picture</th><th>Caption</th></tr></thead>
    <tbody>{items.map((p, i) => <tr key={i}><td><img src={p.src} alt={p.caption} /></td><td>{p.caption}{p.by && `, shared by ${p.by}`}</td></tr>)}</tbody>
  </table>
)

function Personal() {
  const { user, topics, photos } = useFans()
  if (!user) return <p>Log in to see your personal page.</p>
  const started = topics.filter(t => t.by === user)
  const replies = topics.flatMap(t => t.replies.filter(r => r.by === user))
  const shared = photos.filter(p => p.by === user)
  return <>
    <h2>Personal page: {user}</h2>
    <table><tbody>
      <tr><th>Topics: {started.length}</th><td>{started.map(t => <div key={t.id}>{t.title}</div>)}</td></tr>
      <tr><th>Replies: {replies.length}</th><td>{replies.map((r, i) => <div key={i}>{r.text}</div>)}</td></tr>
      <tr><th>Photos: {shared.length}</th><td>{shared.map((p, i) => <div key={i}><img src={p.src} alt="" />{p.caption}</div>)}</td></tr>
    </tbody></table>
  </>
}

export default function App() {
  const { user, setUser, photos, topics } = useFans()
  const [drawer, setDrawer] = useState(null)
  const { pathname } = useLocation()
  useEffect(() => setDrawer(null), [pathname])

  return <>
    <nav>
      <b>Wang Ruichang Fans</b>
      <NavLink to="/" end>Works</NavLink>
      <NavLink to="/screenshots">TV drama screenshots</NavLink>
      <NavLink to="/shoots">Photo shoots</NavLink>
      <NavLink to="/photos">Fan photos</NavLink>
      <NavLink to="/community">Fan community</NavLink>
      <NavLink to="/me">Personal page</NavLink>
      <span>{user && `Logged in as ${user}`}</span>
      {user ? <button onClick={() => setUser(null)}>Log out</button> : <button onClick={() => setDrawer({ mode: 'login' })}>Log in</button>}
    </nav>
    <main>
      <Routes>
        <Route path="/" element={<>
          <h2>Wang Ruichang's works</h2>
          <table>
            <thead><tr><th>Title</th><th>Year</th><th>Type</th><th>Role</th><th>Story</th></tr></thead>
            <tbody>{works.map(w => <tr key={w.title}><td>{w.title}</td><td>{w.year}</td><td>{w.type}</td><td>{w.role}</td><td>{w.about}</td></tr>)}</tbody>
          </table>
        </>} />
        <Route path="/screenshots" element={<><h2>TV drama screenshots</h2><Pictures items={screenshots} /></>} />
        <Route path="/shoots" element={<><h2>Photo shoots</h2><Pictures items={shoots} /></>} />
        <Route path="/photos" element={<>
          <h2>Photos shared by fans</h2>
          <button onClick={() => setDrawer({ mode: 'upload' })}>Upload photo</button>
          <Pictures items={photos} />
        </>} />
        <Route path="/community" element={<>
          <h2>Topic discussions</h2>
          <button onClick={() => setDrawer({ mode: 'start' })}>Start a topic</button>
          <table>
            <thead><tr><th>Topic</th><th>Text</th><th>Started by</th><th>Replies</th></tr></thead>
            <tbody>{topics.map(t => (
              <tr key={t.id}>
                <td><button onClick={() => setDrawer({ mode: 'topic', topicId: t.id })}>Discuss</button> {t.title}</td>
                <td>{t.text}</td><td>{t.by}</td><td>{t.replies.length}</td>
              </tr>
            ))}</tbody>
          </table>
        </>} />
        <Route path="/me" element={<Personal />} />
      </Routes>
    </main>
    {drawer && <Drawer key={drawer.mode + drawer.topicId} {...drawer} close={() => setDrawer(null)} />}
  </>
}
