import * as TabsPrimitive from "@radix-ui/react-tabs"

export const Tabs = TabsPrimitive.Root
export const TabsList = (props) => <TabsPrimitive.List className="inline-flex border border-darkcyan" {...props} />
export const TabsTrigger = (props) => (
  <TabsPrimitive.Trigger className="px-4 py-2 text-darkcyan data-[state=active]:bg-darkcyan data-[state=active]:text-white" {...props} />
)
export const TabsContent = (props) => <TabsPrimitive.Content className="mt-4" {...props} />
