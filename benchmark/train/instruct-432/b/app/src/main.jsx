import { useState } from "react";
import ReactDOM from "react-dom/client";
import { HashRouter, NavLink, Route, Routes } from "react-router-dom";
import { BookOpen, Coins, Compass, Factory, LogOut, Package, Truck, Waves } from "lucide-react";
import { Empresa } from "./datos";
import { Informes, Puente } from "./pages/Direccion";
import { Astillero, Bodega, Suministros, Tesoro } from "./pages/Operaciones";
import "./estilos.css";

const menu = [["/", "Puente de mando", Compass], ["/suministro", "Ruta de suministro", Truck], ["/produccion", "Astillero", Factory], ["/inventario", "Bodega", Package], ["/finanzas", "Tesoro", Coins], ["/informes", "Bitácora de informes", BookOpen]];

function App() {
  const [dentro, setDentro] = useState(!!localStorage.getItem("marea-sesion"));
  const [error, setError] = useState("");
  const entrar = (e) => {
    e.preventDefault();
    if (e.target.correo.value !== "ines@marea.example" || e.target.clave.value !== "timon2026") return setError("Correo o contraseña incorrectos.");
    localStorage.setItem("marea-sesion", "1");
    setError("");
    setDentro(true);
  };
  if (!dentro) return (
    <form onSubmit={entrar} className="mx-auto mt-28 max-w-sm space-y-4 rounded-3xl border-t-8 border-cadete bg-white p-8 shadow-2xl">
      <Waves size={40} className="text-cadete" /><h1>Marea ERP</h1><p>Toma el timón de tu empresa.</p>
      <label>Correo<input name="correo" /></label>
      <label>Contraseña<input name="clave" type="password" /></label>
      {error && <p className="text-rose-700">{error}</p>}
      <button className="boton w-full">Subir a bordo</button>
      <p className="text-xs">Acceso de prueba: ines@marea.example / timon2026</p>
    </form>
  );
  return (
    <div className="flex min-h-screen">
      <aside className="flex w-64 shrink-0 flex-col bg-cadete p-5 text-white shadow-xl">
        <div className="mb-8 flex items-center gap-2 text-2xl font-extrabold"><Waves /> Marea ERP</div>
        <nav className="flex-1 space-y-1">{menu.map(([ruta, texto, Icono]) => (
          <NavLink end key={ruta} to={ruta} className={({ isActive }) => `flex items-center gap-3 rounded-xl p-3 font-medium ${isActive ? "bg-fondo" : "hover:bg-white/20"}`}><Icono size={18} />{texto}</NavLink>
        ))}</nav>
        <p className="font-bold">Inés Barrenechea</p>
        <button className="mt-2 flex items-center gap-2" onClick={() => { localStorage.removeItem("marea-sesion"); setDentro(false); }}><LogOut size={16} />Desembarcar</button>
      </aside>
      <main className="flex-1 p-8">
        <Routes>
          <Route path="/" element={<Puente />} />
          <Route path="/suministro" element={<Suministros />} />
          <Route path="/produccion" element={<Astillero />} />
          <Route path="/inventario" element={<Bodega />} />
          <Route path="/finanzas" element={<Tesoro />} />
          <Route path="/informes" element={<Informes />} />
        </Routes>
      </main>
    </div>
  );
}
ReactDOM.createRoot(document.getElementById("root")).render(<HashRouter><Empresa><App /></Empresa></HashRouter>);
