import clsx from "clsx"
import * as SelectPrimitive from "@radix-ui/react-select"
import { ChevronDown } from "lucide-react"

const variants = { default: "bg-primary text-white hover:bg-primary/90", outline: "border border-primary hover:bg-muted" }

export const Button = ({ variant = "default", className, ...props }) => (
  <button className={clsx("h-10 rounded-md px-4 text-sm font-medium disabled:opacity-40", variants[variant], className)} {...props} />
)
export const Input = (props) => <input className="mt-1 h-10 w-full rounded-md border border-primary/40 px-3" {...props} />
export const Card = ({ title, children }) => (
  <section className="rounded-xl border border-primary/30 bg-white p-4 shadow-sm sm:p-6">
    <h2 className="mb-3 text-lg font-semibold">{title}</h2>
    {children}
  </section>
)
export const Select = ({ options, ...props }) => (
  <SelectPrimitive.Root {...props}>
    <SelectPrimitive.Trigger className="mt-1 flex h-10 w-full items-center justify-between rounded-md border border-primary/40 px-3">
      <SelectPrimitive.Value /><ChevronDown size={16} />
    </SelectPrimitive.Trigger>
    <SelectPrimitive.Portal>
      <SelectPrimitive.Content position="popper" className="w-48 rounded-md border bg-white p-1 shadow-md">
        <SelectPrimitive.Viewport>
          {options.map((o) => (
            <SelectPrimitive.Item key={o} value={o} className="rounded p-2 text-sm outline-none focus:bg-muted"><SelectPrimitive.ItemText>{o}</SelectPrimitive.ItemText></SelectPrimitive.Item>
          ))}
        </SelectPrimitive.Viewport>
      </SelectPrimitive.Content>
    </SelectPrimitive.Portal>
  </SelectPrimitive.Root>
)
