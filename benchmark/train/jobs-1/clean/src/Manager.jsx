import { useState } from 'react'
import * as Menu from '@radix-ui/react-dropdown-menu'
import * as Tabs from '@radix-ui/react-tabs'
import { ChevronDown, Plus, Trash2 } from 'lucide-react'
import { toast } from 'sonner'
import { SHOPS, STAGES, usd, useStore } from './store'
import { Button, Field, Modal, readForm } from './ui'

const ACCOUNT = { email: 'manager@ryeandrise.example', password: 'sourdough' }
const tab = 'rounded-md px-4 py-1.5 text-sm font-medium data-[state=active]:bg-white data-[state=active]:shadow'

export default function Manager() {
  const { signedIn, setSignedIn } = useStore()
  if (!signedIn) return <SignIn />
  return (
    <Tabs.Root defaultValue="applicants">
      <div className="mb-6 flex items-center gap-6">
        <h1 className="text-2xl font-bold">Hiring</h1>
        <Tabs.List className="rounded-lg bg-orange-100 p-1">
          <Tabs.Trigger value="applicants" className={tab}>Applicants</Tabs.Trigger>
          <Tabs.Trigger value="jobs" className={tab}>Job posts</Tabs.Trigger>
        </Tabs.List>
        <Button variant="outline" className="ml-auto" onClick={() => setSignedIn(false)}>Sign out</Button>
      </div>
      <Tabs.Content value="applicants"><Applicants /></Tabs.Content>
      <Tabs.Content value="jobs"><JobPosts /></Tabs.Content>
    </Tabs.Root>
  )
}

function SignIn() {
  const setSignedIn = useStore((s) => s.setSignedIn)
  const [error, setError] = useState('')

  function submit(event) {
    const { email, password } = readForm(event)
    if (email === ACCOUNT.email && password === ACCOUNT.password) setSignedIn(true)
    else setError('Incorrect email or password')
  }

  return (
    <form onSubmit={submit} className="mx-auto mt-10 grid max-w-sm gap-4 rounded-xl border bg-white p-8">
      <h1 className="text-xl font-bold">Manager sign-in</h1>
      <Field name="email" type="email" label="Email" />
      <Field name="password" type="password" label="Password" error={error} />
      <Button>Sign in</Button>
      <p className="text-xs text-stone-500">Demo: {ACCOUNT.email} / {ACCOUNT.password}</p>
    </form>
  )
}

function Applicants() {
  const { applications, jobs, moveTo } = useStore()
  const counts = STAGES.map((stage) => applications.filter((a) => a.stage === stage).length)

  return (
    <>
      <dl className="mb-5 grid grid-cols-5 gap-3">
        {STAGES.map((stage, i) => (
          <div key={stage} className="rounded-xl border bg-white p-4">
            <dt className="text-sm text-stone-500">{stage}</dt>
            <dd className="text-2xl font-bold">{counts[i]}</dd>
          </div>
        ))}
      </dl>
      <table className="w-full bg-white text-left text-sm [&_td]:p-3 [&_th]:p-3">
        <thead className="text-stone-500"><tr><th>Applicant</th><th>Applied for</th><th>About</th><th>Stage</th></tr></thead>
        <tbody>
          {applications.map((a) => (
            <tr key={a.id} className="border-t">
              <td><b>{a.name}</b><div className="text-stone-500">{a.email}</div></td>
              <td>{jobs.find((j) => j.id === a.jobId)?.title}</td>
              <td>{a.note}</td>
              <td>
                <Menu.Root>
                  <Menu.Trigger asChild><Button variant="outline">{a.stage} <ChevronDown size={14} /></Button></Menu.Trigger>
                  <Menu.Portal>
                    <Menu.Content align="start" className="w-40 rounded-md border bg-white p-1 text-sm shadow-lg">
                      {STAGES.filter((stage) => stage !== a.stage).map((stage) => (
                        <Menu.Item key={stage} onSelect={() => moveTo(a.id, stage)} className="cursor-pointer rounded px-2 py-1.5 outline-none focus:bg-orange-100">{stage}</Menu.Item>
                      ))}
                    </Menu.Content>
                  </Menu.Portal>
                </Menu.Root>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}

function JobPosts() {
  const { jobs, applications, postJob, removeJob } = useStore()
  const [posting, setPosting] = useState(false)
  const [removing, setRemoving] = useState(null)
  const [errors, setErrors] = useState({})

  function submit(event) {
    const values = readForm(event)
    const job = { ...values, rate: Number(values.rate), hours: Number(values.hours) }
    const found = {}
    if (!job.title) found.title = 'A title is required'
    if (!(job.rate > 0)) found.rate = 'Enter a rate above zero'
    if (!(job.hours > 0 && job.hours <= 168)) found.hours = 'Enter the hours worked in a week'
    if (!job.description) found.description = 'Describe the job'
    setErrors(found)
    if (Object.keys(found).length) return
    postJob(job)
    setPosting(false)
    toast.success('Job published')
  }

  return (
    <>
      <Button onClick={() => { setErrors({}); setPosting(true) }}><Plus size={16} /> Post a job</Button>
      <div className="mt-4 grid grid-cols-2 gap-3">
        {jobs.map((job) => (
          <section key={job.id} className="flex items-start justify-between rounded-xl border bg-white p-5">
            <div>
              <h2 className="font-semibold">{job.title}</h2>
              <p className="text-sm text-stone-500">{job.shop} · {usd(job.rate)}/hr · {job.hours} hours a week</p>
              <p className="mt-2 text-sm">Applicants: {applications.filter((a) => a.jobId === job.id).length}</p>
            </div>
            <Button variant="ghost" onClick={() => setRemoving(job)}><Trash2 size={16} /></Button>
          </section>
        ))}
      </div>
      {posting && (
        <Modal title="New job post" description="It goes live on the openings page at once." onClose={() => setPosting(false)}>
          <form noValidate onSubmit={submit} className="grid gap-3">
            <Field name="title" label="Job title" error={errors.title} />
            <Field name="shop" as="select" label="Shop">{SHOPS.map((name) => <option key={name}>{name}</option>)}</Field>
            <div className="grid grid-cols-2 gap-3">
              <Field name="rate" type="number" step="0.01" label="Hourly rate ($)" error={errors.rate} />
              <Field name="hours" type="number" label="Hours a week" error={errors.hours} />
            </div>
            <Field name="description" as="textarea" rows={3} label="Description" error={errors.description} />
            <Button>Publish</Button>
          </form>
        </Modal>
      )}
      {removing && (
        <Modal title={`Remove ${removing.title}?`} description="Its applications are removed with it." onClose={() => setRemoving(null)}>
          <div className="flex justify-end gap-2">
            <Button variant="outline" onClick={() => setRemoving(null)}>Cancel</Button>
            <Button className="bg-red-700" onClick={() => { removeJob(removing.id); setRemoving(null) }}>Remove post</Button>
          </div>
        </Modal>
      )}
    </>
  )
}
