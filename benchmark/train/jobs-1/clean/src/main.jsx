import { createRoot } from 'react-dom/client'
import { BrowserRouter, Link, Route, Routes } from 'react-router-dom'
import { Croissant } from 'lucide-react'
import { Toaster } from 'sonner'
import { JobPage, Openings } from './Careers'
import Manager from './Manager'
import './index.css'

createRoot(document.getElementById('root')).render(
  <BrowserRouter>
    <header className="flex items-center justify-between border-b bg-white px-10 py-4">
      <Link to="/" className="flex items-center gap-2 text-xl font-bold text-amber-900"><Croissant /> Rye & Rise</Link>
      <nav className="flex gap-6 text-sm font-medium">
        <Link to="/">Openings</Link>
        <Link to="/manage">Manager area</Link>
      </nav>
    </header>
    <main className="mx-auto max-w-5xl px-6 py-8">
      <Routes>
        <Route path="/jobs/:id" element={<JobPage />} />
        <Route path="/manage" element={<Manager />} />
        <Route path="*" element={<Openings />} />
      </Routes>
    </main>
    <Toaster richColors />
  </BrowserRouter>,
)
