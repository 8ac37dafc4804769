import { useState } from "react";
import { useTarjeta } from "./tienda";

function Dato({ titulo, children }) {
  return (
    <div className="dato">
      <h3>{titulo}</h3>
      <p>{children}</p>
    </div>
  );
}

export function Tarjeta() {
  const { nombre, direccion, telefono, correo } = useTarjeta((s) => s.empresa);
  return (
    <section className="ficha">
      <h2>{nombre}</h2>
      <Dato titulo="Dirección">{direccion}</Dato>
      <Dato titulo="Teléfono">{telefono}</Dato>
      <Dato titulo="Correo electrónico">{correo}</Dato>
    </section>
  );
}

export function Contacto() {
  const { empresa, mensajes, dejarMensaje } = useTarjeta();
  const [autor, setAutor] = useState("");
  const [texto, setTexto] = useState("");

  function enviar(e) {
    e.preventDefault();
    if (!autor.trim() || !texto.trim()) {
      alert("Escriba su nombre y su mensaje.");
      return;
    }
    dejarMensaje({ autor, texto });
    setAutor("");
    setTexto("");
    alert("Gracias, hemos anotado su mensaje.");
  }

  return (
    <>
      <section className="ficha">
        <h2>Información de contacto</h2>
        <Dato titulo="Teléfono">{empresa.telefono}</Dato>
        <button onClick={() => alert("Función disponible próximamente.")}>Llamar</button>
        <Dato titulo="Correo electrónico">{empresa.correo}</Dato>
        <button onClick={() => alert("Función disponible próximamente.")}>Enviar correo</button>
      </section>
      <form className="ficha" onSubmit={enviar}>
        <h2>Déjenos un mensaje</h2>
        <input placeholder="Su nombre" value={autor} onChange={(e) => setAutor(e.target.value)} />
        <textarea placeholder="Mensaje" value={texto} onChange={(e) => setTexto(e.target.value)} />
        <button>Dejar mensaje</button>
        {mensajes.map((m, i) => <p key={i}><b>{m.autor}:</b> {m.texto}</p>)}
      </form>
    </>
  );
}

export function Direccion() {
  const empresa = useTarjeta((s) => s.empresa);
  return (
    <section className="ficha">
      <h2>Dónde estamos</h2>
      <Dato titulo="Dirección">{empresa.direccion}</Dato>
      <Dato titulo="Horario">{empresa.horario}</Dato>
    </section>
  );
}

export function Empresa() {
  const empresa = useTarjeta((s) => s.empresa);
  return (
    <section className="ficha">
      <h2>Sobre {empresa.nombre}</h2>
      <p>{empresa.historia}</p>
      <h3>Servicios</h3>
      <ul>{empresa.servicios.map((s) => <li key={s}>{s}</li>)}</ul>
    </section>
  );
}
