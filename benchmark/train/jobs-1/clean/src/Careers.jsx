import { useState } from 'react'
import { Link, useParams } from 'react-router-dom'
import { ChevronRight, Loader2, MapPin } from 'lucide-react'
import { toast } from 'sonner'
import { SHOPS, usd, useStore, weeklyPay } from './store'
import { Button, Field, Modal, readForm } from './ui'

export function Openings() {
  const jobs = useStore((s) => s.jobs)
  const [shop, setShop] = useState('All shops')
  const shown = jobs.filter((job) => shop === 'All shops' || job.shop === shop)

  return (
    <>
      <h1 className="text-4xl font-bold text-amber-950">Come and bake with us</h1>
      <p className="mt-2 text-stone-600">Fair hourly pay, shared tips and a loaf to take home every shift.</p>
      <div className="my-6 flex gap-2">
        {['All shops', ...SHOPS].map((name) => (
          <Button key={name} variant={name === shop ? 'solid' : 'outline'} className="rounded-full" onClick={() => setShop(name)}>{name}</Button>
        ))}
      </div>
      <ul className="grid gap-3">
        {shown.map((job) => (
          <li key={job.id}>
            <Link to={`/jobs/${job.id}`} className="flex items-center justify-between rounded-xl border bg-white p-5 hover:shadow-md">
              <div>
                <h2 className="text-lg font-semibold">{job.title}</h2>
                <p className="flex items-center gap-1 text-sm text-stone-500"><MapPin size={14} /> {job.shop} · {job.hours} hours a week</p>
              </div>
              <span className="flex items-center gap-3 font-medium">{usd(job.rate)}/hr <ChevronRight size={18} /></span>
            </Link>
          </li>
        ))}
      </ul>
      {!shown.length && <p className="py-10 text-center text-stone-500">No openings here right now.</p>}
    </>
  )
}

export function JobPage() {
  const { id } = useParams()
  const job = useStore((s) => s.jobs.find((j) => j.id === Number(id)))
  const [applying, setApplying] = useState(false)
  if (!job) return <p>This opening is no longer listed.</p>

  const facts = [['Shop', job.shop], ['Hourly rate', usd(job.rate)], ['Hours a week', job.hours], ['Weekly pay', usd(weeklyPay(job))]]
  return (
    <article className="rounded-xl border bg-white p-8">
      <Link to="/" className="text-sm text-amber-800">← Back</Link>
      <h1 className="mt-3 text-3xl font-bold">{job.title}</h1>
      <dl className="my-6 grid grid-cols-4 gap-3">
        {facts.map(([name, value]) => (
          <div key={name} className="rounded-lg bg-orange-50 p-4">
            <dt className="text-xs text-stone-500">{name}</dt>
            <dd className="text-lg font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="mb-6">{job.description}</p>
      <Button onClick={() => setApplying(true)}>Apply now</Button>
      {applying && <ApplyDialog job={job} onClose={() => setApplying(false)} />}
    </article>
  )
}

function ApplyDialog({ job, onClose }) {
  const { apply, applications } = useStore()
  const [errors, setErrors] = useState({})
  const [sending, setSending] = useState(false)

  function submit(event) {
    const values = readForm(event)
    const found = {}
    if (!values.name) found.name = 'Your name is required'
    if (!/^\S+@\S+\.\S+$/.test(values.email)) found.email = 'Enter a valid email'
    else if (applications.some((a) => a.jobId === job.id && a.email === values.email)) found.email = 'You have already applied for this job'
    setErrors(found)
    if (Object.keys(found).length) return
    setSending(true)
    setTimeout(() => {
      apply({ ...values, jobId: job.id })
      toast.success('Application received. We will be in touch within a week.')
      onClose()
    }, 600)
  }

  return (
    <Modal title={`Apply: ${job.title}`} description="No résumé needed. It takes a minute." onClose={onClose}>
      <form noValidate onSubmit={submit} className="grid gap-3">
        <Field name="name" label="Full name" error={errors.name} />
        <Field name="email" type="email" label="Email" error={errors.email} />
        <Field name="note" as="textarea" rows={3} label="About you (optional)" />
        <Button disabled={sending}>{sending && <Loader2 size={16} className="animate-spin" />} Send application</Button>
      </form>
    </Modal>
  )
}
