import * as DialogPrimitive from "@radix-ui/react-dialog"
import * as SelectPrimitive from "@radix-ui/react-select"
import { ChevronDown, X } from "lucide-react"

export const Button = (props) => <button className="mr-2 inline-flex h-9 items-center rounded-md bg-white px-3 text-sm font-medium text-primary shadow hover:bg-fuchsia-100" {...props} />

export const Input = ({ label, ...props }) => (
  <label className="block text-sm">{label}<input className="mt-1 h-10 w-full rounded-md px-3 text-slate-900" {...props} /></label>
)

export const Table = ({ head, children }) => (
  <table className="w-full"><thead><tr>{head.map((h) => <th key={h}>{h}</th>)}</tr></thead><tbody>{children}</tbody></table>
)

export function Dialog({ title, onClose, children }) {
  return (
    <DialogPrimitive.Root open onOpenChange={onClose}>
      <DialogPrimitive.Portal>
        <DialogPrimitive.Overlay className="fixed inset-0 bg-black/60" />
        <DialogPrimitive.Content aria-describedby={undefined} className="fixed left-1/2 top-1/2 w-full max-w-md -translate-x-1/2 -translate-y-1/2 space-y-4 rounded-lg bg-primary p-6 shadow-lg">
          <DialogPrimitive.Title className="text-lg font-semibold">{title}</DialogPrimitive.Title>
          {children}
          <DialogPrimitive.Close className="absolute right-4 top-0"><X size={16} /><span className="sr-only">Close</span></DialogPrimitive.Close>
        </DialogPrimitive.Content>
      </DialogPrimitive.Portal>
    </DialogPrimitive.Root>
  )
}

export function Select({ options, placeholder, ...props }) {
  return (
    <SelectPrimitive.Root {...props}>
      <SelectPrimitive.Trigger className="flex h-10 w-full items-center justify-between rounded-md bg-white px-3 text-sm text-slate-900">
        <SelectPrimitive.Value placeholder={placeholder} /><ChevronDown size={16} />
      </SelectPrimitive.Trigger>
      <SelectPrimitive.Portal>
        <SelectPrimitive.Content position="popper" className="z-50 w-56 rounded-md bg-white p-1 text-slate-900 shadow-md">
          <SelectPrimitive.Viewport>
            {options.map((o) => (
              <SelectPrimitive.Item key={o} value={o} className="cursor-default rounded p-2 text-sm outline-none focus:bg-fuchsia-100"><SelectPrimitive.ItemText>{o}</SelectPrimitive.ItemText></SelectPrimitive.Item>
            ))}
          </SelectPrimitive.Viewport>
        </SelectPrimitive.Content>
      </SelectPrimitive.Portal>
    </SelectPrimitive.Root>
  )
}
