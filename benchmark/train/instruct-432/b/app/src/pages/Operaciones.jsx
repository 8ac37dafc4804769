import { euros, useEmpresa } from "../datos";

function leer(e) {
  e.preventDefault();
  const valores = Object.fromEntries(new FormData(e.target));
  e.target.reset();
  return valores;
}

export function Suministros() {
  const { pedidos, cambiar } = useEmpresa();
  return <>
    <h1>Ruta de suministro</h1><p className="lema">Cada pedido de compra, a buen puerto.</p>
    <form className="alta" onSubmit={(e) => cambiar({ pedidos: [...pedidos, leer(e)] })}>
      <label>Proveedor *<input name="proveedor" /></label>
      <label>Material *<input name="material" /></label>
      <label>Unidades *<input name="unidades" type="number" /></label>
      <button className="boton">Fletar pedido</button>
    </form>
    <div className="rejilla">{pedidos.map((p, i) => <article key={i}><h3>{p.proveedor}</h3><p>Material: {p.material}</p><p>Unidades: {p.unidades}</p></article>)}</div>
  </>;
}

export function Astillero() {
  const { planes, cambiar } = useEmpresa();
  return <>
    <h1>Astillero</h1><p className="lema">Los planes de producción que nos hacen avanzar.</p>
    <form className="alta" onSubmit={(e) => cambiar({ planes: [...planes, leer(e)] })}>
      <label>Producto *<input name="producto" /></label>
      <label>Unidades *<input name="unidades" type="number" /></label>
      <label>Entrega *<input name="entrega" type="date" /></label>
      <button className="boton">Trazar plan</button>
    </form>
    <div className="rejilla">{planes.map((p, i) => <article key={i}><h3>{p.producto}</h3><p>Unidades: {p.unidades}</p><p>Entrega: {p.entrega}</p></article>)}</div>
  </>;
}

export function Bodega() {
  const { articulos, cambiar } = useEmpresa();
  const ajustar = (e, sku) => {
    const { stock } = leer(e);
    cambiar({ articulos: articulos.map((a) => (a.sku === sku ? { ...a, stock: Number(stock) } : a)) });
  };
  return <>
    <h1>Bodega</h1><p className="lema">Tu inventario, siempre bien estibado.</p>
    <div className="rejilla">{articulos.map((a) => (
      <article key={a.sku}>
        <small>{a.sku}</small><h3>{a.nombre}</h3><p className="cifra">{a.stock} uds.</p>
        <form className="flex items-end gap-2 pt-2" onSubmit={(e) => ajustar(e, a.sku)}>
          <label>Nuevo stock<input name="stock" type="number" min="0" /></label>
          <button className="boton">Ajustar carga</button>
        </form>
      </article>
    ))}</div>
  </>;
}

export function Tesoro() {
  const { movimientos, cambiar } = useEmpresa();
  return <>
    <h1>Tesoro</h1><p className="lema">Las finanzas de a bordo: lo que entra y lo que sale.</p>
    <form className="alta" onSubmit={(e) => cambiar({ movimientos: [...movimientos, leer(e)] })}>
      <label>Concepto *<input name="concepto" /></label>
      <label>Tipo<select name="tipo"><option>Ingreso</option><option>Gasto</option></select></label>
      <label>Importe (€) *<input name="importe" type="number" step="0.01" /></label>
      <button className="boton">Anotar movimiento</button>
    </form>
    <div className="rejilla">{movimientos.map((m, i) => (
      <article key={i}><h3>{m.concepto}</h3><p>{m.tipo}</p><p className={`cifra ${m.tipo === "Gasto" ? "text-rose-700" : ""}`}>{euros(Number(m.importe))}</p></article>
    ))}</div>
  </>;
}
