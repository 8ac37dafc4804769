import { useState } from 'react'
import { ArrowLeft, Pencil, Plus, Trash2 } from 'lucide-react'
import { toast } from 'sonner'
import { STAGES, money, summarize, usePlanner } from '../store'
import { TaskForm } from './forms'
import { Button, Card, Confirm, Select } from './ui'

export default function Board({ exhibition, onBack }) {
  const { tasks, updateTask, removeTask } = usePlanner()
  const [editing, setEditing] = useState(null)
  const [removing, setRemoving] = useState(null)
  const { own, committed, remaining } = summarize(exhibition, tasks)

  function remove(task) {
    removeTask(task.id)
    toast('Task deleted')
  }

  return (
    <div className="space-y-5">
      <div className="flex items-center gap-3">
        <Button variant="ghost" onClick={onBack}><ArrowLeft size={18} /></Button>
        <div className="flex-1">
          <h2 className="font-serif text-2xl">{exhibition.name}</h2>
          <p className="text-sm text-stone-500">{exhibition.gallery} · opens {exhibition.opens}</p>
        </div>
        <Button onClick={() => setEditing({})}><Plus size={16} /> Add task</Button>
      </div>
      <div className="grid grid-cols-3 gap-4">
        {[['Budget', exhibition.budget], ['Task costs', committed], ['Remaining', remaining]].map(([label, value]) => (
          <Card key={label}>
            <p className="text-sm text-stone-500">{label}</p>
            <p className={`text-2xl font-semibold ${value < 0 ? 'text-red-600' : ''}`}>{money(value)}</p>
          </Card>
        ))}
      </div>
      {remaining < 0 && <p className="rounded-md border border-red-200 bg-red-50 p-3 text-sm text-red-700">This exhibition is over budget by {money(-remaining)}.</p>}
      <div className="grid grid-cols-3 gap-4">
        {STAGES.map((stage) => {
          const column = own.filter((t) => t.stage === stage)
          const drop = (e) => updateTask(e.dataTransfer.getData('text/plain'), { stage })
          return (
            <section key={stage} className="min-h-80 space-y-3 rounded-lg bg-stone-100 p-3" onDragOver={(e) => e.preventDefault()} onDrop={drop}>
              <h3 className="text-sm font-semibold">{stage} <span className="font-normal text-stone-500">{column.length}</span></h3>
              {column.map((t) => (
                <Card key={t.id} draggable onDragStart={(e) => e.dataTransfer.setData('text/plain', t.id)} className="cursor-grab space-y-2">
                  <p className="font-medium">{t.title}</p>
                  <p className="text-xs text-stone-500">{t.owner} · due {t.due} · {money(t.cost)}</p>
                  <div className="flex gap-1">
                    <Select className="h-8" value={t.stage} onChange={(next) => updateTask(t.id, { stage: next })} options={STAGES} />
                    <Button variant="ghost" onClick={() => setEditing(t)}><Pencil size={14} /></Button>
                    <Button variant="ghost" onClick={() => setRemoving(t)}><Trash2 size={14} /></Button>
                  </div>
                </Card>
              ))}
            </section>
          )
        })}
      </div>
      {editing && <TaskForm task={editing} exhibition={exhibition} onClose={() => setEditing(null)} />}
      {removing && <Confirm title="Delete this task?" description={`“${removing.title}” will be removed for good.`} onConfirm={() => remove(removing)} onClose={() => setRemoving(null)} />}
    </div>
  )
}
