import * as AlertPrimitive from '@radix-ui/react-alert-dialog'
import * as DialogPrimitive from '@radix-ui/react-dialog'
import * as SelectPrimitive from '@radix-ui/react-select'
import { ChevronDown, X } from 'lucide-react'
import { twMerge } from 'tailwind-merge'

const variants = {
  default: 'bg-stone-900 text-white hover:bg-stone-700',
  outline: 'border bg-white hover:bg-stone-100',
  ghost: 'h-8 px-2 text-stone-500 hover:bg-stone-100',
  destructive: 'bg-red-600 text-white',
}
const buttonClass = (variant, extra) => twMerge('inline-flex h-10 items-center justify-center gap-2 rounded-md px-4 text-sm font-medium', variants[variant], extra)
const panel = 'fixed left-1/2 top-1/2 w-[440px] -translate-x-1/2 -translate-y-1/2 space-y-4 rounded-lg bg-white p-6 shadow-xl'

export const Button = ({ variant = 'default', className, ...props }) => <button className={buttonClass(variant, className)} {...props} />
export const Card = ({ className, ...props }) => <div className={twMerge('rounded-lg border bg-white p-4 shadow-sm', className)} {...props} />
export const Input = (props) => <input className="h-10 w-full rounded-md border px-3 text-sm" {...props} />

export const Field = ({ label, error, children }) => (
  <div className="space-y-1">
    <label className="text-sm font-medium">{label}</label>
    {children}
    {error && <p className="text-xs text-red-600">{error}</p>}
  </div>
)

export const Select = ({ value, onChange, options, className }) => (
  <SelectPrimitive.Root value={value} onValueChange={onChange}>
    <SelectPrimitive.Trigger className={twMerge('flex h-10 w-full items-center justify-between rounded-md border bg-white px-3 text-sm', className)}>
      <SelectPrimitive.Value />
      <ChevronDown size={14} />
    </SelectPrimitive.Trigger>
    <SelectPrimitive.Portal>
      <SelectPrimitive.Content position="popper" sideOffset={4} className="z-50 min-w-40 rounded-md border bg-white p-1 shadow-md">
        <SelectPrimitive.Viewport>
          {options.map((option) => (
            <SelectPrimitive.Item key={option} value={option} className="cursor-default rounded px-3 py-1.5 text-sm outline-none focus:bg-stone-100">
              <SelectPrimitive.ItemText>{option}</SelectPrimitive.ItemText>
            </SelectPrimitive.Item>
          ))}
        </SelectPrimitive.Viewport>
      </SelectPrimitive.Content>
    </SelectPrimitive.Portal>
  </SelectPrimitive.Root>
)

export const Modal = ({ title, onClose, children }) => (
  <DialogPrimitive.Root open onOpenChange={onClose}>
    <DialogPrimitive.Portal>
      <DialogPrimitive.Overlay className="fixed inset-0 bg-black/60" />
      <DialogPrimitive.Content className={panel} aria-describedby={undefined}>
        <DialogPrimitive.Title className="text-lg font-semibold">{title}</DialogPrimitive.Title>
        {children}
        <DialogPrimitive.Close className="absolute right-4 top-0"><X size={16} /><span className="sr-only">Close</span></DialogPrimitive.Close>
      </DialogPrimitive.Content>
    </DialogPrimitive.Portal>
  </DialogPrimitive.Root>
)

export const Confirm = ({ title, description, onConfirm, onClose }) => (
  <AlertPrimitive.Root open onOpenChange={onClose}>
    <AlertPrimitive.Portal>
      <AlertPrimitive.Overlay className="fixed inset-0 bg-black/60" />
      <AlertPrimitive.Content className={panel}>
        <AlertPrimitive.Title className="text-lg font-semibold">{title}</AlertPrimitive.Title>
        <AlertPrimitive.Description className="text-sm text-stone-500">{description}</AlertPrimitive.Description>
        <div className="flex justify-end gap-2">
          <AlertPrimitive.Cancel className={buttonClass('outline')}>Cancel</AlertPrimitive.Cancel>
          <AlertPrimitive.Action className={buttonClass('destructive')} onClick={onConfirm}>Continue</AlertPrimitive.Action>
        </div>
      </AlertPrimitive.Content>
    </AlertPrimitive.Portal>
  </AlertPrimitive.Root>
)
