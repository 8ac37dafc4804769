import { X } from "lucide-react";

export const Split = ({ list, children }) => (
  <div className="grid items-start gap-4 md:grid-cols-[340px_1fr]">
    <div className="list space-y-2">{list}</div>
    <section className="card space-y-3 p-5">{children}</section>
  </div>
);

export const Drawer = ({ title, onClose, children }) => (
  <div className="fixed inset-0 z-10 flex justify-end bg-black/40">
    <aside className="w-96 max-w-full space-y-3 bg-chiffon p-5 text-stone-900">
      <div className="flex justify-between"><h2>{title}</h2><button title="Close" onClick={onClose}><X /></button></div>
      {children}
    </aside>
  </div>
);
