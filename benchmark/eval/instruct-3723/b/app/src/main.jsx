import { createRoot } from "react-dom/client";
import { HashRouter, NavLink, Route, Routes } from "react-router-dom";
import { Bird, Home, Search } from "lucide-react";
import Scout from "./pages/Scout";
import Claim from "./pages/Claim";
import Nest from "./pages/Nest";
import "./styles.css";

const linkStyle = ({ isActive }) => `flex items-center gap-2 rounded px-3 py-2 ${isActive ? "bg-white text-medium" : ""}`;

createRoot(document.getElementById("root")).render(
  <HashRouter>
    <div className="min-h-screen md:flex">
      <aside className="shrink-0 bg-medium p-4 text-white md:w-56">
        <p className="mb-3 flex gap-2 text-xl font-bold"><Bird /> NameNest</p>
        <nav className="flex flex-wrap gap-1 md:flex-col">
          <NavLink end to="/" className={linkStyle}><Search size={16} /> Scout a name</NavLink>
          <NavLink to="/nest" className={linkStyle}><Home size={16} /> My nest</NavLink>
        </nav>
      </aside>
      <main className="min-w-0 max-w-2xl flex-1 p-4 md:p-8">
        <Routes>
          <Route path="/" element={<Scout />} />
          <Route path="/claim/:domain" element={<Claim />} />
          <Route path="/nest" element={<Nest />} />
        </Routes>
      </main>
    </div>
  </HashRouter>
);
