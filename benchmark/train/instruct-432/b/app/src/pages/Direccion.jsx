import { euros, porTipo, suma, useEmpresa } from "../datos";

export function Puente() {
  const { pedidos, planes, articulos, movimientos } = useEmpresa();
  const ingresos = porTipo(movimientos, "Ingreso");
  const gastos = porTipo(movimientos, "Gasto");
  return <>
    <h1>Puente de mando</h1><p className="lema">Toda la empresa de un vistazo.</p>
    <div className="mb-6 grid gap-5 md:grid-cols-4">
      <article><p>Pedidos de compra</p><p className="cifra">{pedidos.length}</p></article>
      <article><p>Planes de producción</p><p className="cifra">{planes.length}</p></article>
      <article><p>Unidades en bodega</p><p className="cifra">{suma(articulos, "stock")}</p></article>
      <article><p>Saldo</p><p className="cifra">{euros(ingresos - gastos)}</p></article>
    </div>
    <article>
      <h3>Sonar: análisis en tiempo real</h3>
      {[["Ingresos", ingresos], ["Gastos", gastos]].map(([nombre, v]) => (
        <div key={nombre} className="pt-3">{nombre}: {euros(v)}<div className="mt-1 h-5 rounded-full bg-cadete" style={{ width: `${(v / Math.max(ingresos, gastos)) * 100}%` }} /></div>
      ))}
    </article>
  </>;
}

export function Informes() {
  return <>
    <h1>Bitácora de informes</h1><p className="lema">El informe de todos los registros de la travesía.</p>
    <div className="rejilla">
      <article><h3>Informe financiero</h3><p>Total de ingresos: {euros(84500)}</p><p>Total de gastos: {euros(52300)}</p><p className="cifra">{euros(32200)}</p></article>
      <article><h3>Informe de inventario</h3><p>Artículos: 24</p><p className="cifra">1860 uds.</p></article>
      <article><h3>Informe de producción</h3><p>Planes: 7</p><p className="cifra">640 uds.</p></article>
    </div>
  </>;
}
