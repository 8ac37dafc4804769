import * as SelectPrimitive from '@radix-ui/react-select'

export function Button({ variant, className = '', ...props }) {
  const look = variant === 'outline' ? 'border border-primary bg-white text-primary' : 'bg-primary text-white'
  return <button className={`h-9 rounded-md px-4 text-sm font-medium hover:opacity-90 ${look} ${className}`} {...props} />
}

export const Input = (props) => <input className="h-9 w-full rounded-md border border-primary/40 bg-white px-3 text-sm" {...props} />

export const Card = ({ title, children }) => (
  <section className="rounded-xl border-2 border-primary bg-card p-6 shadow">
    <h2 className="mb-4 text-xl font-semibold text-primary">{title}</h2>
    {children}
  </section>
)

export function Select({ value, onValueChange, items }) {
  return (
    <SelectPrimitive.Root value={value} onValueChange={onValueChange}>
      <SelectPrimitive.Trigger className="flex h-9 w-40 shrink-0 items-center justify-between rounded-md border border-primary/40 bg-white px-3 text-sm">
        <SelectPrimitive.Value />
        <SelectPrimitive.Icon />
      </SelectPrimitive.Trigger>
      <SelectPrimitive.Portal>
        <SelectPrimitive.Content position="popper" className="z-50 w-40 rounded-md border border-primary bg-white p-1 shadow-md">
          <SelectPrimitive.Viewport>
            {items.map((item) => (
              <SelectPrimitive.Item key={item} value={item} className="cursor-pointer rounded px-2 py-1.5 text-sm outline-none focus:bg-primary focus:text-white">
                <SelectPrimitive.ItemText>{item}</SelectPrimitive.ItemText>
              </SelectPrimitive.Item>
            ))}
          </SelectPrimitive.Viewport>
        </SelectPrimitive.Content>
      </SelectPrimitive.Portal>
    </SelectPrimitive.Root>
  )
}
