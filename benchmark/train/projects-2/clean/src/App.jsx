import { useState } from 'react'
import * as Tabs from '@radix-ui/react-tabs'
import { Landmark, Plus } from 'lucide-react'
import Board from './components/Board'
import { ExhibitionForm } from './components/forms'
import { Button, Card, Select } from './components/ui'
import { STAFF, summarize, usePlanner } from './store'

function Exhibitions({ onOpen }) {
  const { exhibitions, tasks } = usePlanner()
  const [adding, setAdding] = useState(false)
  return (
    <>
      <div className="mb-5 flex items-center justify-between">
        <h2 className="font-serif text-2xl">Coming up</h2>
        <Button onClick={() => setAdding(true)}><Plus size={16} /> New exhibition</Button>
      </div>
      <div className="grid grid-cols-3 gap-4">
        {exhibitions.map((e) => {
          const { own, done, percent } = summarize(e, tasks)
          return (
            <Card key={e.id} className="cursor-pointer space-y-2 hover:border-stone-400" onClick={() => onOpen(e.id)}>
              <h3 className="font-serif text-xl">{e.name}</h3>
              <p className="text-sm text-stone-500">{e.gallery} · opens {e.opens}</p>
              <div className="h-2 rounded bg-stone-200"><div className="h-2 rounded bg-amber-600" style={{ width: `${percent}%` }} /></div>
              <p className="text-sm">{done} of {own.length} tasks done · {percent}%</p>
            </Card>
          )
        })}
      </div>
      {adding && <ExhibitionForm onClose={() => setAdding(false)} />}
    </>
  )
}

function Schedule() {
  const { exhibitions, tasks } = usePlanner()
  const [owner, setOwner] = useState('All owners')
  const rows = tasks.filter((t) => owner === 'All owners' || t.owner === owner).sort((a, b) => a.due.localeCompare(b.due))
  return (
    <>
      <div className="mb-5 flex items-center justify-between">
        <h2 className="font-serif text-2xl">All tasks by due date</h2>
        <Select className="w-48" value={owner} onChange={setOwner} options={['All owners', ...STAFF]} />
      </div>
      <Card>
        <table className="w-full text-left text-sm">
          <thead className="text-stone-500">
            <tr>{['Due', 'Task', 'Exhibition', 'Owner', 'Stage'].map((h) => <th key={h} className="p-3 font-medium">{h}</th>)}</tr>
          </thead>
          <tbody>
            {rows.map((t) => (
              <tr key={t.id} className="border-t [&>td]:p-3">
                <td>{t.due}</td>
                <td className="font-medium">{t.title}</td>
                <td>{exhibitions.find((e) => e.id === t.exhibition).name}</td>
                <td>{t.owner}</td>
                <td><span className="rounded-full bg-stone-100 px-2 py-1 text-xs">{t.stage}</span></td>
              </tr>
            ))}
          </tbody>
        </table>
        {!rows.length && <p className="p-6 text-center text-sm text-stone-500">Nothing scheduled.</p>}
      </Card>
    </>
  )
}

export default function App() {
  const [openId, setOpenId] = useState(null)
  const current = usePlanner((s) => s.exhibitions.find((e) => e.id === openId))
  return (
    <Tabs.Root defaultValue="Exhibitions">
      <header className="flex items-center gap-8 border-b bg-white px-10 py-3">
        <h1 className="flex items-center gap-2 font-serif text-xl"><Landmark className="text-amber-600" /> Plinth</h1>
        <Tabs.List className="rounded-md bg-stone-100 p-1">
          {['Exhibitions', 'Schedule'].map((tab) => (
            <Tabs.Trigger key={tab} value={tab} onClick={() => setOpenId(null)} className="rounded px-4 py-1.5 text-sm data-[state=active]:bg-white data-[state=active]:shadow">{tab}</Tabs.Trigger>
          ))}
        </Tabs.List>
      </header>
      <main className="mx-auto max-w-6xl p-8">
        <Tabs.Content value="Exhibitions">{current ? <Board exhibition={current} onBack={() => setOpenId(null)} /> : <Exhibitions onOpen={setOpenId} />}</Tabs.Content>
        <Tabs.Content value="Schedule"><Schedule /></Tabs.Content>
      </main>
    </Tabs.Root>
  )
}
