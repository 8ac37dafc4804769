import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { HashRouter, NavLink, Route, Routes, useNavigate } from 'react-router-dom'
import { About, Home } from './content'
import Products from './products'
import './site.css'

function Site() {
    const navigate = useNavigate()
    const [term, setTerm] = useState('')
    const lookup = e => {
        e.preventDefault()
        navigate('/products?q=' + encodeURIComponent(term.trim()))
    }
    return <>
        <header>
            <strong>HALVORSEN</strong>
            <nav>
                <NavLink to="/" end>Home</NavLink>
                <NavLink to="/products" onClick={() => setTerm('')}>Product line card</NavLink>
                <NavLink to="/about">Corporate profile</NavLink>
            </nav>
            <form onSubmit={lookup}>
                <input type="search" placeholder="SKU or keyword" value={term} onChange={e => setTerm(e.target.value)} />
                <button>Lookup</button>
            </form>
        </header>
        <main>
            <Routes>
                <Route path="/" element={<Home />} />
                <Route path="/products" element={<Products />} />
                <Route path="/about" element={<About />} />
            </Routes>
        </main>
    </>
}

createRoot(document.getElementById('site')).render(<HashRouter><Site /></HashRouter>)
