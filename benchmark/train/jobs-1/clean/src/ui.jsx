import { forwardRef } from 'react'
import * as Dialog from '@radix-ui/react-dialog'
import { X } from 'lucide-react'
import { twMerge } from 'tailwind-merge'

const variants = {
  solid: 'bg-amber-800 text-white hover:bg-amber-900',
  outline: 'border border-stone-300 bg-white hover:bg-stone-100',
  ghost: 'px-2 hover:bg-stone-100',
}

export const Button = forwardRef(({ variant = 'solid', className, ...props }, ref) => (
  <button ref={ref} className={twMerge('inline-flex h-9 items-center justify-center gap-2 rounded-md px-4 text-sm font-medium disabled:opacity-60', variants[variant], className)} {...props} />
))

export function Field({ label, error, as: Tag = 'input', ...props }) {
  return (
    <div>
      <label htmlFor={props.name} className="text-sm font-medium">{label}</label>
      <Tag id={props.name} className="mt-1 w-full rounded-md border border-stone-300 bg-white px-3 py-2 text-sm" {...props} />
      {error && <p className="text-xs text-red-600">{error}</p>}
    </div>
  )
}

export function Modal({ title, description, onClose, children }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-black/50" />
        <Dialog.Content className="fixed left-1/2 top-1/2 w-full max-w-md -translate-x-1/2 -translate-y-1/2 rounded-xl bg-white p-6 shadow-xl">
          <Dialog.Title className="text-lg font-semibold">{title}</Dialog.Title>
          <Dialog.Description className="mb-4 text-sm text-stone-500">{description}</Dialog.Description>
          {children}
          <Dialog.Close className="absolute right-4 top-4"><X size={16} /><span className="sr-only">Close</span></Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

export function readForm(event) {
  event.preventDefault()
  return Object.fromEntries([...new FormData(event.target)].map(([key, value]) => [key, value.trim()]))
}
