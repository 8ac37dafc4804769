import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, Route, Routes } from 'react-router-dom';
import { Leaf, ShoppingBag } from 'lucide-react';
import { ShopProvider, useShop } from './shop';
import { Catalogue, Product } from './Catalogue';
import { Cart, Checkout, Orders } from './Purchase';
import './index.css';

function Layout() {
  const { count } = useShop();
  return (
    <>
      <header className="flex items-center gap-6 bg-leaf px-10 py-4 text-white">
        <Link to="/" className="mr-auto flex items-center gap-2 font-serif text-xl"><Leaf /> Steep Street</Link>
        <Link to="/">Shop</Link>
        <Link to="/orders">My orders</Link>
        <Link to="/cart" className="relative">
          <ShoppingBag />
          {count > 0 && <span className="absolute -right-3 -top-2 rounded-full bg-amber-300 px-1.5 text-xs text-black">{count}</span>}
        </Link>
      </header>
      <main className="mx-auto max-w-5xl p-8">
        <Routes>
          <Route path="/" element={<Catalogue />} />
          <Route path="/tea/:id" element={<Product />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route path="/orders" element={<Orders />} />
        </Routes>
      </main>
    </>
  );
}

createRoot(document.getElementById('root')).render(<BrowserRouter><ShopProvider><Layout /></ShopProvider></BrowserRouter>);
