import { useState } from 'react'
import { toast } from 'sonner'
import { STAFF, usePlanner } from '../store'
import { Button, Field, Input, Modal, Select } from './ui'

function useForm(initial) {
  const [values, setValues] = useState(initial)
  const [errors, setErrors] = useState({})
  const set = (name, value) => setValues((v) => ({ ...v, [name]: value }))
  const input = (name, label, props) => (
    <Field label={label} error={errors[name]}>
      <Input name={name} value={values[name]} onChange={(e) => set(name, e.target.value)} {...props} />
    </Field>
  )
  const check = (found) => {
    setErrors(found)
    return !Object.values(found).some(Boolean)
  }
  return { values, set, input, check }
}

export function ExhibitionForm({ onClose }) {
  const addExhibition = usePlanner((s) => s.addExhibition)
  const { values, input, check } = useForm({ name: '', gallery: '', opens: '', budget: '' })

  function submit(e) {
    e.preventDefault()
    const ok = check({
      name: !values.name.trim() && 'Give the exhibition a name',
      gallery: !values.gallery.trim() && 'Say which gallery it is in',
      opens: !values.opens && 'Choose an opening date',
      budget: !(Number(values.budget) > 0) && 'The budget must be above zero',
    })
    if (!ok) return
    addExhibition({ ...values, budget: Number(values.budget) })
    toast.success('Exhibition created')
    onClose()
  }

  return (
    <Modal title="New exhibition" onClose={onClose}>
      <form onSubmit={submit} className="space-y-3">
        {input('name', 'Name')}
        {input('gallery', 'Gallery')}
        {input('opens', 'Opening date', { type: 'date' })}
        {input('budget', 'Budget ($)', { type: 'number', step: 'any' })}
        <Button className="w-full">Create</Button>
      </form>
    </Modal>
  )
}

export function TaskForm({ task, exhibition, onClose }) {
  const { addTask, updateTask } = usePlanner()
  const { values, set, input, check } = useForm({ title: '', owner: STAFF[0], due: '', cost: '', stage: 'To do', ...task })

  function submit(e) {
    e.preventDefault()
    const ok = check({
      title: !values.title.trim() && 'Describe the task',
      due: !values.due && 'Choose a due date',
      cost: Number(values.cost) < 0 && 'The cost cannot be negative',
    })
    if (!ok) return
    const record = { ...values, cost: Number(values.cost), exhibition: exhibition.id }
    if (task.id) updateTask(task.id, record)
    else addTask(record)
    toast.success('Task saved')
    onClose()
  }

  return (
    <Modal title={task.id ? 'Edit task' : 'New task'} onClose={onClose}>
      <form onSubmit={submit} className="space-y-3">
        {input('title', 'Task')}
        <Field label="Owner"><Select value={values.owner} onChange={(v) => set('owner', v)} options={STAFF} /></Field>
        {input('due', 'Due date', { type: 'date' })}
        {input('cost', 'Cost ($)', { type: 'number', step: 'any', placeholder: '0' })}
        <Button className="w-full">Save task</Button>
      </form>
    </Modal>
  )
}
