import { useEffect, useState } from "react"
import { createRoot } from "react-dom/client"
import { BrowserRouter, NavLink, Route, Routes, useLocation, useNavigate } from "react-router-dom"
import { Search } from "lucide-react"
import { About, Home, Product, Products } from "./pages"
import "./site.css"

function Site() {
  const go = useNavigate()
  const location = useLocation()
  const [term, setTerm] = useState("")
  useEffect(() => setTerm(new URLSearchParams(location.search).get("q") || ""), [location])

  function search(e) {
    e.preventDefault()
    go("/products?q=" + encodeURIComponent(term.trim()))
  }

  return (
    <>
      <header className="flex flex-wrap items-center gap-6 bg-ink px-6 text-white">
        <b className="text-xl">Slatework</b>
        <nav className="flex flex-1 pt-3">
          {[["/", "Home"], ["/products", "Products"], ["/about", "About"]].map(([to, label]) => (
            <NavLink key={to} to={to} className={({ isActive }) => "px-5 py-3" + (isActive ? " bg-silver font-bold text-ink" : "")}>{label}</NavLink>
          ))}
        </nav>
        <form onSubmit={search} className="flex">
          <input placeholder="Search" value={term} onChange={e => setTerm(e.target.value)} className="px-2 py-1 text-black" />
          <button title="Search" className="border px-2"><Search size={18} /></button>
        </form>
      </header>
      <main className="mx-auto max-w-4xl px-6 py-10">
        <Routes>
          <Route path="/products" element={<Products />} />
          <Route path="/products/:slug" element={<Product />} />
          <Route path="/about" element={<About />} />
          <Route path="*" element={<Home />} />
        </Routes>
      </main>
    </>
  )
}

createRoot(document.getElementById("root")).render(<BrowserRouter><Site /></BrowserRouter>)
