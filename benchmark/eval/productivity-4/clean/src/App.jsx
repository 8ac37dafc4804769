import { useState } from 'react'
import * as Tabs from '@radix-ui/react-tabs'
import { Download, Hourglass, Pencil, Plus, Trash2 } from 'lucide-react'
import { Toaster, toast } from 'sonner'
import { EntryDialog, ProjectDialog } from './components/forms'
import { Button, Card, Dialog, Select } from './components/ui'
import { day, money, seedEntries, seedProjects, sumHours, uid, useStored } from './store'

function TimeLog({ entries, setEntries, projects }) {
  const [filter, setFilter] = useState('all')
  const [editing, setEditing] = useState(null)
  const [removing, setRemoving] = useState(null)
  const projectOf = (e) => projects.find((p) => p.id === e.projectId)
  const rows = entries.filter((e) => filter === 'all' || e.projectId === filter).sort((a, b) => b.date.localeCompare(a.date))

  function save(entry) {
    setEntries(entry.id ? entries.map((e) => (e.id === entry.id ? entry : e)) : [{ ...entry, id: uid() }, ...entries])
    if (filter !== entry.projectId) setFilter('all')
    setEditing(null)
    toast.success('Entry saved')
  }

  function remove(entry) {
    setEntries(entries.filter((e) => e.id !== entry.id))
    setRemoving(null)
    toast('Entry deleted')
  }

  function exportCsv() {
    const lines = [['Date', 'Project', 'Task', 'Hours', 'Amount'], ...rows.map((e) => [e.date, projectOf(e).name, e.task, e.hours, (e.hours * projectOf(e).rate).toFixed(2)])]
    const csv = lines.map((line) => line.map((c) => `"${String(c).replaceAll('"', '""')}"`).join(',')).join('\n')
    const link = document.createElement('a')
    link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }))
    link.download = 'time-log.csv'
    link.click()
  }

  return (
    <>
      <div className="mb-4 flex items-center gap-2">
        <h2 className="mr-auto text-2xl font-semibold">Time log</h2>
        <div className="w-52"><Select value={filter} onChange={setFilter} options={[{ id: 'all', name: 'All projects' }, ...projects]} /></div>
        <Button variant="outline" onClick={exportCsv}><Download size={16} />Export CSV</Button>
        <Button onClick={() => setEditing({})}><Plus size={16} />Log time</Button>
      </div>
      <Card>
        <table className="w-full">
          <thead><tr><th>Date</th><th>Task</th><th>Project</th><th>Hours</th><th>Amount</th><th>Status</th><th /></tr></thead>
          <tbody>
            {rows.map((e) => (
              <tr key={e.id}>
                <td className="text-stone-500">{day(e.date)}</td>
                <td className="font-medium">{e.task}</td>
                <td>{projectOf(e).name}</td>
                <td>{e.hours}</td>
                <td>{money(e.hours * projectOf(e).rate)}</td>
                <td><span className={`rounded-full px-2 py-0.5 text-xs ${e.invoiced ? 'bg-teal-100 text-teal-800' : 'bg-amber-100 text-amber-800'}`}>{e.invoiced ? 'Invoiced' : 'Unbilled'}</span></td>
                <td className="text-right">
                  <Button variant="ghost" onClick={() => setEditing(e)}><Pencil size={15} /></Button>
                  <Button variant="ghost" onClick={() => setRemoving(e)}><Trash2 size={15} /></Button>
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot className="font-semibold">
            <tr><td colSpan={3}>Total</td><td>{sumHours(rows)}</td><td colSpan={3}>{money(rows.reduce((n, e) => n + e.hours * projectOf(e).rate, 0))}</td></tr>
          </tfoot>
        </table>
        {!rows.length && <p className="p-8 text-center text-sm text-stone-500">No time logged here yet.</p>}
      </Card>
      {editing && <EntryDialog entry={editing} projects={projects} onSave={save} onClose={() => setEditing(null)} />}
      {removing && (
        <Dialog title="Delete this entry?" description={`"${removing.task}" will be removed for good.`} onClose={() => setRemoving(null)}>
          <div className="flex justify-end gap-2">
            <Button variant="outline" onClick={() => setRemoving(null)}>Keep it</Button>
            <Button variant="danger" onClick={() => remove(removing)}>Delete</Button>
          </div>
        </Dialog>
      )}
    </>
  )
}

function Projects({ projects, setProjects, entries }) {
  const [adding, setAdding] = useState(false)

  function add(project) {
    setProjects([...projects, { ...project, id: uid() }])
    setAdding(false)
    toast.success('Project created')
  }

  return (
    <>
      <div className="mb-4 flex items-center justify-between">
        <h2 className="text-2xl font-semibold">Projects</h2>
        <Button onClick={() => setAdding(true)}><Plus size={16} />New project</Button>
      </div>
      <div className="grid gap-4 md:grid-cols-3">
        {projects.map((p) => (
          <Card key={p.id} className="p-5">
            <h3 className="font-semibold">{p.name}</h3>
            <p className="text-sm text-stone-500">{p.client}</p>
            <p className="mt-4 flex justify-between text-sm">
              <span>{money(p.rate)} / hour</span>
              <span>{sumHours(entries.filter((e) => e.projectId === p.id))} h logged</span>
            </p>
          </Card>
        ))}
      </div>
      {adding && <ProjectDialog onSave={add} onClose={() => setAdding(false)} />}
    </>
  )
}

function Earnings({ projects, entries, setEntries }) {
  const lines = projects.map((p) => {
    const own = entries.filter((e) => e.projectId === p.id)
    return { ...p, hours: sumHours(own), earned: sumHours(own) * p.rate, unbilled: sumHours(own.filter((e) => !e.invoiced)) * p.rate }
  })
  const total = (key) => lines.reduce((n, l) => n + l[key], 0)

  function invoice(line) {
    setEntries(entries.map((e) => (e.projectId === line.id ? { ...e, invoiced: true } : e)))
    toast.success(`${line.name} marked as invoiced`)
  }

  return (
    <>
      <h2 className="mb-4 text-2xl font-semibold">Earnings</h2>
      <div className="mb-6 grid gap-4 md:grid-cols-3">
        {[['Hours worked', sumHours(lines)], ['Total earned', money(total('earned'))], ['Still unbilled', money(total('unbilled'))]].map(([label, value]) => (
          <Card key={label} className="p-5">
            <p className="text-sm text-stone-500">{label}</p>
            <p className="text-3xl font-semibold">{value}</p>
          </Card>
        ))}
      </div>
      <Card>
        <table className="w-full">
          <thead><tr><th>Project</th><th>Rate</th><th>Hours</th><th>Earned</th><th>Unbilled</th><th /></tr></thead>
          <tbody>
            {lines.map((l) => (
              <tr key={l.id}>
                <td className="font-medium">{l.name}</td>
                <td>{money(l.rate)}</td>
                <td>{l.hours}</td>
                <td>{money(l.earned)}</td>
                <td>{money(l.unbilled)}</td>
                <td className="text-right"><Button variant="outline" disabled={!l.unbilled} onClick={() => invoice(l)}>Mark invoiced</Button></td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </>
  )
}

export default function App() {
  const [projects, setProjects] = useStored('tallyhour.projects', seedProjects)
  const [entries, setEntries] = useStored('tallyhour.entries', seedEntries)
  const shared = { projects, setProjects, entries, setEntries }

  return (
    <Tabs.Root defaultValue="Time log">
      <header className="border-b bg-white">
        <div className="mx-auto flex max-w-5xl items-center justify-between px-6 py-3">
          <h1 className="flex items-center gap-2 text-lg font-bold text-teal-800"><Hourglass size={20} />Tallyhour</h1>
          <Tabs.List className="flex rounded-lg bg-stone-100 p-1">
            {['Time log', 'Projects', 'Earnings'].map((t) => (
              <Tabs.Trigger key={t} value={t} className="rounded-md px-4 py-1.5 text-sm data-[state=active]:bg-white data-[state=active]:shadow">{t}</Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
      </header>
      <main className="mx-auto max-w-5xl px-6 py-8">
        <Tabs.Content value="Time log"><TimeLog {...shared} /></Tabs.Content>
        <Tabs.Content value="Projects"><Projects {...shared} /></Tabs.Content>
        <Tabs.Content value="Earnings"><Earnings {...shared} /></Tabs.Content>
      </main>
      <Toaster richColors />
    </Tabs.Root>
  )
}
