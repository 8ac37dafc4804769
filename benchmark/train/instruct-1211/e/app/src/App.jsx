import { NavLink, Route, Routes } from "react-router-dom";
import { useTarjeta } from "./tienda";
import { Contacto, Direccion, Empresa, Tarjeta } from "./secciones";

export default function App() {
  const empresa = useTarjeta((s) => s.empresa);
  return (
    <div className="pagina">
      <header>
        <svg className="logo" viewBox="0 0 80 80" role="img" aria-label="Logotipo">
          <circle cx="40" cy="40" r="38" fill="coral" />
          <path d="M30 16h20l-4 12c14 8 14 26 2 36H32c-12-10-12-28 2-36z" fill="#fff" />
          <path d="M25 44h30" stroke="coral" strokeWidth="3" />
        </svg>
        <div>
          <h1>{empresa.nombre}</h1>
          <p>{empresa.lema}</p>
        </div>
      </header>
      <div className="columnas">
        <nav>
          <NavLink to="/" end>Tarjeta digital</NavLink>
          <NavLink to="/contacto">Información de contacto</NavLink>
          <NavLink to="/direccion">Dirección</NavLink>
          <NavLink to="/empresa">Información de la empresa</NavLink>
        </nav>
        <main>
          <Routes>
            <Route path="/contacto" element={<Contacto />} />
            <Route path="/direccion" element={<Direccion />} />
            <Route path="/empresa" element={<Empresa />} />
            <Route path="*" element={<Tarjeta />} />
          </Routes>
        </main>
      </div>
      <footer>© 2026 {empresa.nombre}</footer>
    </div>
  );
}
