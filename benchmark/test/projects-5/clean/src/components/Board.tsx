import { useState, type FormEvent } from 'react';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { toast } from 'sonner';
import { CREW, STAGES, type Task } from '../lib/model';
import { Button, Card, Dialog, Input, Select } from './ui';

const EVERYONE = 'Whole crew';

interface Props { projectId: number; tasks: Task[]; onSave: (task: Task) => void; onDelete: (task: Task) => void }

export function Board({ projectId, tasks, onSave, onDelete }: Props) {
  const [owner, setOwner] = useState(EVERYONE);
  const [draft, setDraft] = useState<Task | null>(null);
  const [doomed, setDoomed] = useState<Task | null>(null);
  const shown = tasks.filter((task) => owner === EVERYONE || task.owner === owner);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!draft?.title.trim()) return toast.error('Give the task a title');
    onSave({ ...draft, id: draft.id || Date.now() });
    setDraft(null);
  }

  return (
    <>
      <div className="my-4 flex justify-between">
        <Select className="w-48" value={owner} options={[EVERYONE, ...CREW]} onChange={setOwner} />
        <Button onClick={() => setDraft({ id: 0, projectId, title: '', owner: CREW[0], stage: STAGES[0] })}><Plus size={16} /> New task</Button>
      </div>
      <div className="grid grid-cols-3 gap-4">
        {STAGES.map((stage) => (
          <section key={stage} className="min-h-64 space-y-3 rounded-xl bg-primary/10 p-3">
            <h3 className="text-sm font-semibold text-primary">{stage}</h3>
            {shown.filter((task) => task.stage === stage).map((task) => (
              <Card key={task.id} className="p-3">
                <h4 className="font-medium">{task.title}</h4>
                <p className="mb-2 text-sm text-zinc-500">{task.owner}</p>
                <div className="flex gap-1">
                  <Select value={task.stage} options={STAGES} onChange={(next) => onSave({ ...task, stage: next })} />
                  <Button variant="ghost" onClick={() => setDraft(task)}><Pencil size={15} /></Button>
                  <Button variant="ghost" onClick={() => setDoomed(task)}><Trash2 size={15} /></Button>
                </div>
              </Card>
            ))}
          </section>
        ))}
      </div>
      {draft && (
        <Dialog title={draft.id ? 'Edit task' : 'Plan a task'} onClose={() => setDraft(null)}>
          <form onSubmit={submit} className="grid gap-2 text-sm">
            <label>Title</label>
            <Input value={draft.title} onChange={(e) => setDraft({ ...draft, title: e.target.value })} />
            <label>Assigned to</label>
            <Select value={draft.owner} options={CREW} onChange={(name) => setDraft({ ...draft, owner: name })} />
            <Button type="submit" className="mt-3">Save task</Button>
          </form>
        </Dialog>
      )}
      {doomed && (
        <Dialog title="Delete this task?" onClose={() => setDoomed(null)}>
          <p className="text-sm">“{doomed.title}” will be gone for good.</p>
          <div className="flex justify-end gap-2">
            <Button variant="outline" onClick={() => setDoomed(null)}>Cancel</Button>
            <Button onClick={() => { onDelete(doomed); setDoomed(null); }}>Delete</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
