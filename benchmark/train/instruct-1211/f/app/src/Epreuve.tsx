import { siege, societe } from "./societe";

export default function Epreuve({ onFermer }: { onFermer: () => void }) {
  return (
    <div className="fixed inset-0 flex items-center justify-center bg-black/40 p-4" onClick={onFermer}>
      <div role="dialog" className="w-full max-w-md rounded bg-peche p-5" onClick={(e) => e.stopPropagation()}>
        <h2 className="mb-3 font-bold">Épreuve du recto</h2>
        <div className="mb-4 space-y-1 border-l-8 border-corail bg-white p-5">
          <p className="text-lg font-bold">{societe.raisonSociale}</p>
          <p>{siege}</p>
          <p>{societe.standard}</p>
        </div>
        <button className="bouton" onClick={onFermer}>Fermer</button>
      </div>
    </div>
  );
}
