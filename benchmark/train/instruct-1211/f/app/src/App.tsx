import { useEffect, useState } from "react";
import Epreuve from "./Epreuve";
import { societe, volets } from "./societe";

export default function App() {
  const [titre, setTitre] = useState(() => localStorage.getItem("carte.volet"));
  const [epreuve, setEpreuve] = useState(false);
  const [copie, setCopie] = useState("");
  const volet = volets.find((v) => v.titre === titre) ?? volets[0];

  useEffect(() => {
    localStorage.setItem("carte.volet", volet.titre);
    setCopie("");
  }, [volet]);

  return (
    <div className="mx-auto max-w-4xl p-4">
      <header className="flex flex-wrap items-center gap-4 border-b-4 border-corail py-6">
        <div className="h-16 w-16 shrink-0">
          <img src={societe.logo} alt="Logotype" className="h-full w-full" onError={(e) => (e.currentTarget.style.display = "none")} />
        </div>
        <h1 className="min-w-[10rem] flex-1 text-2xl font-bold">{societe.raisonSociale}</h1>
        <button className="bouton" onClick={() => setEpreuve(true)}>Voir le BAT</button>
      </header>

      <div className="mt-6 flex flex-col gap-4 md:flex-row">
        <ul className="shrink-0 self-stretch border border-corail md:w-56 md:self-start">
          {volets.map((v) => (
            <li key={v.titre}>
              <button className={`w-full p-3 text-left ${v === volet ? "bg-corail font-semibold" : ""}`} onClick={() => setTitre(v.titre)}>
                {v.titre}
              </button>
            </li>
          ))}
        </ul>

        <main className="min-w-0 flex-1 border border-corail bg-white p-4">
          <h2 className="mb-2 text-lg font-semibold">{volet.titre}</h2>
          <table className="w-full table-fixed text-left">
            <tbody>
              {volet.mentions.map((m) => (
                <tr key={m.libelle} className="border-t border-corail">
                  <th className="w-1/3 py-3 pr-2 text-sm">{m.libelle}</th>
                  <td className="py-3">
                    <div className="flex flex-wrap items-center justify-between gap-2">
                      <span className="break-words">{m.valeur}</span>
                      {m.copiable && <button className="bouton" onClick={() => setCopie(m.libelle)}>Copier</button>}
                    </div>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          {copie && <p className="mt-2 text-sm">{copie} : la copie sera bientôt disponible.</p>}
        </main>
      </div>

      <footer className="mt-6 text-center text-sm">{societe.raisonSociale} · {societe.standard}</footer>
      {epreuve && <Epreuve onFermer={() => setEpreuve(false)} />}
    </div>
  );
}
