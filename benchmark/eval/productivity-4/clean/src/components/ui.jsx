import * as D from '@radix-ui/react-dialog'
import * as S from '@radix-ui/react-select'
import clsx from 'clsx'
import { ChevronDown, X } from 'lucide-react'

const variants = {
  solid: 'bg-teal-700 px-4 text-white hover:bg-teal-800',
  outline: 'border bg-white px-4 hover:bg-stone-100',
  danger: 'bg-red-600 px-4 text-white hover:bg-red-700',
  ghost: 'px-2 text-stone-500 hover:bg-stone-100',
}

export const Button = ({ variant = 'solid', ...props }) => (
  <button className={clsx('inline-flex h-9 items-center gap-2 rounded-md text-sm font-medium disabled:opacity-40', variants[variant])} {...props} />
)

export const Card = ({ className, ...props }) => <div className={clsx('rounded-xl border bg-white shadow-sm', className)} {...props} />

export const Input = (props) => <input className="h-9 w-full rounded-md border px-3 text-sm" {...props} />

export const Field = ({ label, error, children }) => (
  <div className="space-y-1">
    <label className="text-sm font-medium">{label}</label>
    {children}
    {error && <p className="text-xs text-red-600">{error}</p>}
  </div>
)

export const Select = ({ value, onChange, options, placeholder }) => (
  <S.Root value={value} onValueChange={onChange}>
    <S.Trigger className="flex h-9 w-full items-center justify-between rounded-md border bg-white px-3 text-sm">
      <S.Value placeholder={placeholder} />
      <ChevronDown size={16} />
    </S.Trigger>
    <S.Portal>
      <S.Content position="popper" sideOffset={4} className="z-50 w-[var(--radix-select-trigger-width)] rounded-md border bg-white p-1 shadow-md">
        <S.Viewport>
          {options.map((o) => (
            <S.Item key={o.id} value={o.id} className="cursor-default rounded px-2 py-1.5 text-sm outline-none focus:bg-stone-100">
              <S.ItemText>{o.name}</S.ItemText>
            </S.Item>
          ))}
        </S.Viewport>
      </S.Content>
    </S.Portal>
  </S.Root>
)

export const Dialog = ({ title, description, onClose, children }) => (
  <D.Root open onOpenChange={onClose}>
    <D.Portal>
      <D.Overlay className="fixed inset-0 z-40 bg-black/50" />
      <D.Content className="fixed left-1/2 top-1/2 z-40 w-full max-w-md -translate-x-1/2 -translate-y-1/2 rounded-xl bg-white p-6 shadow-xl">
        <D.Title className="text-lg font-semibold">{title}</D.Title>
        <D.Description className="mb-4 text-sm text-stone-500">{description}</D.Description>
        {children}
        <D.Close className="absolute right-4 top-4 text-stone-400"><X size={16} /></D.Close>
      </D.Content>
    </D.Portal>
  </D.Root>
)
