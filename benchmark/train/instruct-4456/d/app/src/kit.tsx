import { ButtonHTMLAttributes, ReactNode } from 'react'

export function Btn({ outline, ...rest }: ButtonHTMLAttributes<HTMLButtonElement> & { outline?: boolean }) {
  return <button {...rest} className={'mb-2 mr-2 rounded border border-navy px-3 py-2 disabled:opacity-40 ' + (outline ? '' : 'bg-navy text-white')} />
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="min-w-0 break-words rounded border border-navy bg-mist p-4">
      <h3 className="mb-3 font-bold">{title}</h3>
      {children}
    </section>
  )
}

export function Drawer({ title, onShut, children }: { title: string; onShut: () => void; children: ReactNode }) {
  return (
    <div className="fixed inset-0 flex justify-end bg-black/40" onClick={onShut}>
      <aside className="w-80 max-w-full space-y-3 overflow-y-auto break-words border-l-4 border-navy bg-mist p-5" onClick={e => e.stopPropagation()}>
        <h3 className="text-lg font-bold">{title}</h3>
        {children}
        <Btn outline onClick={onShut}>Close</Btn>
      </aside>
    </div>
  )
}
