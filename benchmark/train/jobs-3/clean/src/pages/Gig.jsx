import { useState } from 'react'
import { Alert, Button, Card, Form, Modal, ProgressBar, Spinner } from 'react-bootstrap'
import { Link, Navigate, useParams } from 'react-router-dom'
import { FEE, FREELANCER, isFilled, usd, useStore } from '../store'

const STEPS = ['Your terms', 'Your pitch', 'Review']

function ProposalWizard({ gig, onClose, onSent }) {
  const propose = useStore((s) => s.propose)
  const [step, setStep] = useState(0)
  const [draft, setDraft] = useState({ price: '', days: '', pitch: '' })
  const [error, setError] = useState('')
  const [sending, setSending] = useState(false)
  const field = (key) => ({ value: draft[key], onChange: (e) => setDraft({ ...draft, [key]: e.target.value }) })
  const price = Number(draft.price)
  const days = Number(draft.days)
  const fee = Math.round(price * FEE * 100) / 100

  const next = (e) => {
    e.preventDefault()
    if (step === 0 && price <= 0) return setError('Your price must be more than zero.')
    if (step === 0 && (days < 1 || !Number.isInteger(days))) return setError('Delivery must be a whole number of days.')
    if (step === 1 && !draft.pitch.trim()) return setError('Write a few words for the client.')
    setError('')
    if (step < 2) return setStep(step + 1)
    setSending(true)
    setTimeout(() => {
      propose({ gigId: gig.id, price, days, pitch: draft.pitch.trim() })
      onSent()
    }, 600)
  }

  return (
    <Modal show centered onHide={onClose} backdrop="static">
      <Form noValidate onSubmit={next}>
        <Modal.Header closeButton><Modal.Title as="h5">Step {step + 1} of 3: {STEPS[step]}</Modal.Title></Modal.Header>
        <Modal.Body>
          <ProgressBar variant="success" now={step + 1} max={3} className="mb-3" style={{ height: 5 }} />
          {error && <Alert variant="danger">{error}</Alert>}
          {step === 0 && (
            <>
              <Form.Group controlId="price" className="mb-3"><Form.Label>Your price ($)</Form.Label><Form.Control type="number" {...field('price')} /></Form.Group>
              <Form.Group controlId="days"><Form.Label>Delivery (days)</Form.Label><Form.Control type="number" {...field('days')} /></Form.Group>
            </>
          )}
          {step === 1 && <Form.Control as="textarea" rows={5} placeholder="Why are you a good fit?" {...field('pitch')} />}
          {step === 2 && (
            <>
              <h6>{gig.title}, in {days} days</h6>
              <p className="fst-italic text-secondary">{draft.pitch}</p>
              <div className="d-flex justify-content-between">Your price <span>{usd(price)}</span></div>
              <div className="d-flex justify-content-between">Service fee (10%) <span>−{usd(fee)}</span></div>
              <div className="d-flex justify-content-between fw-bold border-top mt-2 pt-2">You receive <span>{usd(price - fee)}</span></div>
            </>
          )}
        </Modal.Body>
        <Modal.Footer>
          {step > 0 && <Button variant="light" disabled={sending} onClick={() => { setError(''); setStep(step - 1) }}>Back</Button>}
          <Button type="submit" variant="success" disabled={sending}>{sending ? <Spinner size="sm" /> : step < 2 ? 'Continue' : 'Send proposal'}</Button>
        </Modal.Footer>
      </Form>
    </Modal>
  )
}

export default function Gig() {
  const { id } = useParams()
  const { gigs, proposals, role } = useStore()
  const [applying, setApplying] = useState(false)
  const [sent, setSent] = useState(false)
  const gig = gigs.find((g) => g.id === Number(id))
  if (!gig) return <Navigate to="/" replace />
  const applied = proposals.some((p) => p.gigId === gig.id && p.by === FREELANCER)
  const filled = isFilled(gig, proposals)

  return (
    <>
      {sent && <Alert variant="success">Your proposal was sent to {gig.owner}.</Alert>}
      <Link to="/" className="link-secondary">Back to gigs</Link>
      <Card body className="mt-3 p-3 border-0 shadow-sm">
        <h1 className="h3">{gig.title}</h1>
        <p className="text-secondary">{gig.category} · Posted by {gig.owner}</p>
        <p>{gig.about}</p>
        <p className="fs-5">Budget: <strong>{usd(gig.budget)}</strong></p>
        {filled && <p className="text-secondary mb-0">This gig has been filled.</p>}
        {!filled && role === 'freelancer' && (
          <Button variant="success" disabled={applied} onClick={() => setApplying(true)}>{applied ? 'Already applied' : 'Make a proposal'}</Button>
        )}
      </Card>
      {applying && <ProposalWizard gig={gig} onClose={() => setApplying(false)} onSent={() => { setApplying(false); setSent(true) }} />}
    </>
  )
}
