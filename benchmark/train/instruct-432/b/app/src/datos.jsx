import { createContext, useContext, useEffect, useState } from "react";

export const semilla = {
  pedidos: [
    { proveedor: "Lonas del Cantábrico", material: "Lona náutica", unidades: 200 },
    { proveedor: "Herrajes Olmedo", material: "Grilletes de acero", unidades: 500 },
  ],
  planes: [
    { producto: "Vela mayor V8", unidades: 30, entrega: "2026-04-10" },
    { producto: "Toldo Brisa", unidades: 80, entrega: "2026-05-02" },
  ],
  articulos: [
    { sku: "MA-01", nombre: "Cabo trenzado", stock: 320 },
    { sku: "MA-02", nombre: "Polea doble", stock: 85 },
    { sku: "MA-03", nombre: "Funda de botavara", stock: 45 },
  ],
  movimientos: [
    { concepto: "Venta a Club Arenal", tipo: "Ingreso", importe: 5200 },
    { concepto: "Alquiler de nave", tipo: "Gasto", importe: 1400 },
    { concepto: "Reparación de velas", tipo: "Ingreso", importe: 900 },
  ],
};
export const euros = (n) => n.toLocaleString("es-ES", { style: "currency", currency: "EUR" });
export const suma = (lista, campo) => lista.reduce((t, x) => t + Number(x[campo]), 0);
export const porTipo = (movs, tipo) => suma(movs.filter((m) => m.tipo === tipo), "importe");

const Contexto = createContext();
export const useEmpresa = () => useContext(Contexto);
export function Empresa({ children }) {
  const [datos, setDatos] = useState(() => JSON.parse(localStorage.getItem("marea")) || semilla);
  useEffect(() => { localStorage.setItem("marea", JSON.stringify(datos)); }, [datos]);
  const cambiar = (parte) => setDatos((d) => ({ ...d, ...parte }));
  return <Contexto.Provider value={{ ...datos, cambiar }}>{children}</Contexto.Provider>;
}
