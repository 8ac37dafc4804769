import * as Dialog from '@radix-ui/react-dialog'
import { X } from 'lucide-react'

export const field = 'w-full rounded-md border border-stone-300 bg-white px-3 py-2 text-sm outline-none focus:ring-2 focus:ring-orange-300'

export function Button({ outline, ...props }) {
  const look = outline ? 'border border-stone-300 bg-white hover:bg-stone-50' : 'bg-orange-600 text-white hover:bg-orange-700'
  return <button className={`inline-flex items-center gap-2 rounded-md px-4 py-2 text-sm font-medium ${look}`} {...props} />
}

export function Avatar({ name }) {
  return (
    <span className="grid h-10 w-10 shrink-0 place-items-center rounded-full bg-orange-100 text-sm font-semibold text-orange-800">
      {name.split(' ').map((word) => word[0]).slice(0, 2).join('')}
    </span>
  )
}

export function Modal({ title, onClose, children }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-black/50" />
        <Dialog.Content aria-describedby={undefined} className="fixed left-1/2 top-1/2 w-[460px] -translate-x-1/2 -translate-y-1/2 rounded-xl bg-white p-6 shadow-xl">
          <Dialog.Title className="mb-4 text-lg font-semibold">{title}</Dialog.Title>
          {children}
          <Dialog.Close className="absolute right-4 top-4 text-stone-500"><X size={18} /><span className="sr-only">Close</span></Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
