import type { ReactNode } from "react";

export default function Popup(props: { title: string; close: () => void; children: ReactNode }) {
  return (
    <div className="fixed inset-0 flex items-center justify-center bg-black/60 p-4">
      <div role="dialog" className="w-full max-w-md space-y-3 rounded-xl bg-[darkviolet] p-6">
        <div className="flex justify-between text-xl font-bold"><h2>{props.title}</h2><button onClick={props.close}>×</button></div>
        {props.children}
      </div>
    </div>
  );
}
