import { useState } from "react"
import clsx from "clsx"
import * as Dialog from "@radix-ui/react-dialog"
import * as Tabs from "@radix-ui/react-tabs"
import { FileText, Home, Layers, MousePointer } from "lucide-react"
import { Button, Card, Select } from "./components/ui"

function HomePage() {
  return (
    <Card title="One layout, color scheme and font style">
      <table>
        <thead><tr><th>Token</th><th>Value</th><th>Use</th></tr></thead>
        <tbody>
          <tr><td>Baby blue</td><td>#89CFF0</td><td>Background</td></tr>
          <tr><td>Navy</td><td>#000080</td><td>Components</td></tr>
          <tr><td>Font</td><td>System sans</td><td>All text</td></tr>
          <tr><td>Spacing</td><td>4px steps</td><td>Layout</td></tr>
        </tbody>
      </table>
    </Card>
  )
}

function ButtonsPage() {
  const [count, setCount] = useState(0)
  const [note, setNote] = useState("")
  return (
    <Card title="Button variants">
      <table>
        <thead><tr><th>Variant</th><th>Example</th></tr></thead>
        <tbody>
          <tr><td>Primary</td><td><Button onClick={() => { setCount(count + 1); setNote("Added one.") }}>Add one</Button></td></tr>
          <tr><td>Outline</td><td><Button variant="outline" onClick={() => { setCount(0); setNote("Count was reset.") }}>Reset count</Button></td></tr>
          <tr><td>Disabled</td><td><Button disabled>Unavailable</Button></td></tr>
        </tbody>
      </table>
      <p className="mt-4 rounded-md bg-muted p-3">Count: {count} <span className="ml-3 text-sm">{note}</span></p>
    </Card>
  )
}

function FormsPage() {
  return (
    <Card title="Form components">
      <p className="text-sm">Form examples are coming soon.</p>
    </Card>
  )
}

function ComponentsPage() {
  const [tab] = useState("usage")
  const trigger = "flex-1 rounded px-3 py-2 text-sm data-[state=active]:bg-primary data-[state=active]:text-white"
  return (
    <>
      <Card title="Tabs">
        <Tabs.Root value={tab}>
          <Tabs.List className="mb-3 flex rounded-md bg-muted p-1">
            <Tabs.Trigger className={trigger} value="usage">Usage</Tabs.Trigger>
            <Tabs.Trigger className={trigger} value="anatomy">Anatomy</Tabs.Trigger>
          </Tabs.List>
          <Tabs.Content value="usage">Use tabs to divide related content.</Tabs.Content>
          <Tabs.Content value="anatomy">A list of triggers above one panel.</Tabs.Content>
        </Tabs.Root>
      </Card>
      <Card title="Dialog">
        <p className="text-sm">Dialogs ask for one decision at a time.</p>
        <Dialog.Root>
          <Dialog.Portal>
            <Dialog.Overlay className="fixed inset-0 bg-black/40" />
            <Dialog.Content className="fixed inset-x-4 top-1/3 mx-auto max-w-sm rounded-xl bg-white p-6">
              <Dialog.Title className="font-semibold">Keel dialog</Dialog.Title>
              <Dialog.Close>Close</Dialog.Close>
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
      </Card>
      <Card title="Select">
        <Select value="Medium" options={["Small", "Medium", "Large"]} open={false} />
      </Card>
    </>
  )
}

const pages = [
  { name: "Home", icon: Home, view: HomePage },
  { name: "Buttons", icon: MousePointer, view: ButtonsPage },
  { name: "Forms", icon: FileText, view: FormsPage },
  { name: "Components", icon: Layers, view: ComponentsPage },
]

export default function App() {
  const [page, setPage] = useState(pages[0])
  return (
    <>
      <header className="bg-primary p-4 text-center font-bold text-white">Keel Design System</header>
      <main className="mx-auto max-w-3xl space-y-4 p-4 pb-24">
        <h1 className="text-2xl font-bold">{page.name}</h1>
        <page.view />
      </main>
      <nav className="fixed inset-x-0 bottom-0 flex justify-center bg-primary">
        {pages.map((p) => (
          <button key={p.name} onClick={() => setPage(p)} className={clsx("flex max-w-40 flex-1 flex-col items-center gap-1 py-3 text-xs", p === page ? "bg-white text-primary" : "text-white")}>
            <p.icon size={20} />{p.name}
          </button>
        ))}
      </nav>
    </>
  )
}
