import { useState } from 'react'
import { today } from '../store'
import { Button, Dialog, Field, Input, Select } from './ui'

export function EntryDialog({ entry, projects, onSave, onClose }) {
  const [form, setForm] = useState({ task: '', projectId: '', date: today(), hours: '', invoiced: false, ...entry })
  const [errors, setErrors] = useState({})
  const bind = (name) => ({ name, value: form[name], onChange: (e) => setForm({ ...form, [name]: e.target.value }) })

  function submit(e) {
    e.preventDefault()
    const hours = Number(form.hours)
    const found = {}
    if (!form.task.trim()) found.task = 'Say what you worked on'
    if (!form.projectId) found.projectId = 'Choose a project'
    if (!form.date) found.date = 'Choose a date'
    if (hours <= 0 || hours > 24) found.hours = 'Hours must be above 0 and at most 24'
    setErrors(found)
    if (!Object.keys(found).length) onSave({ ...form, task: form.task.trim(), hours })
  }

  return (
    <Dialog title={entry.id ? 'Edit entry' : 'Log time'} description="Use decimals for part hours, like 1.25." onClose={onClose}>
      <form onSubmit={submit} noValidate className="space-y-4">
        <Field label="What did you work on?" error={errors.task}><Input {...bind('task')} /></Field>
        <Field label="Project" error={errors.projectId}>
          <Select value={form.projectId} onChange={(projectId) => setForm({ ...form, projectId })} options={projects} placeholder="Select a project" />
        </Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label="Date" error={errors.date}><Input type="date" {...bind('date')} /></Field>
          <Field label="Hours" error={errors.hours}><Input type="number" step="0.25" {...bind('hours')} /></Field>
        </div>
        <div className="flex justify-end gap-2">
          <Button type="button" variant="outline" onClick={onClose}>Cancel</Button>
          <Button type="submit">Save entry</Button>
        </div>
      </form>
    </Dialog>
  )
}

export function ProjectDialog({ onSave, onClose }) {
  const [errors, setErrors] = useState({})

  function submit(e) {
    e.preventDefault()
    const { name, client, rate } = Object.fromEntries(new FormData(e.target))
    const found = {}
    if (!name.trim()) found.name = 'Name the project'
    if (!client.trim()) found.client = 'Name the client'
    if (!(Number(rate) > 0)) found.rate = 'Enter a rate above 0'
    setErrors(found)
    if (!Object.keys(found).length) onSave({ name: name.trim(), client: client.trim(), rate: Number(rate) })
  }

  return (
    <Dialog title="New project" description="Time on this project is priced at its hourly rate." onClose={onClose}>
      <form onSubmit={submit} noValidate className="space-y-4">
        <Field label="Project name" error={errors.name}><Input name="name" /></Field>
        <Field label="Client" error={errors.client}><Input name="client" /></Field>
        <Field label="Hourly rate ($)" error={errors.rate}><Input name="rate" type="number" /></Field>
        <div className="flex justify-end"><Button type="submit">Create project</Button></div>
      </form>
    </Dialog>
  )
}
