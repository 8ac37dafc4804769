import * as TabsPrimitive from "@radix-ui/react-tabs"
import * as SelectPrimitive from "@radix-ui/react-select"

export const Button = (props) => <button className="h-9 rounded-md bg-primary px-3 text-sm font-medium text-white hover:bg-primary/90" {...props} />
export const Input = ({ label, ...props }) => (
  <label className="grid text-sm">{label}<input className="h-9 rounded-md border border-primary bg-white px-3" {...props} /></label>
)
export const Tabs = TabsPrimitive.Root
export const TabsContent = TabsPrimitive.Content
export const TabsList = (props) => <TabsPrimitive.List className="inline-flex flex-wrap rounded-md bg-primary/15 p-1" {...props} />
export const TabsTrigger = (props) => <TabsPrimitive.Trigger className="rounded px-3 py-1.5 text-sm data-[state=active]:bg-primary data-[state=active]:text-white" {...props} />

export function Select({ options, ...props }) {
  return (
    <SelectPrimitive.Root {...props}>
      <SelectPrimitive.Trigger className="h-9 rounded-md border border-primary bg-white px-3 text-sm"><SelectPrimitive.Value /> <SelectPrimitive.Icon /></SelectPrimitive.Trigger>
      <SelectPrimitive.Portal>
        <SelectPrimitive.Content position="popper" className="rounded-md border bg-white p-1 shadow">
          <SelectPrimitive.Viewport>
            {options.map((o) => (
              <SelectPrimitive.Item key={o} value={o} className="cursor-default px-4 py-1 text-sm outline-none focus:bg-primary/15"><SelectPrimitive.ItemText>{o}</SelectPrimitive.ItemText></SelectPrimitive.Item>
            ))}
          </SelectPrimitive.Viewport>
        </SelectPrimitive.Content>
      </SelectPrimitive.Portal>
    </SelectPrimitive.Root>
  )
}
