import { useState } from 'react'
import { Badge, Button, Card, Form, ListGroup, Offcanvas } from 'react-bootstrap'
import { CATEGORIES, CLIENT, usd, useStore } from '../store'

function PostGig({ onClose }) {
  const postGig = useStore((s) => s.postGig)
  const [errors, setErrors] = useState({})

  const submit = (e) => {
    e.preventDefault()
    const data = Object.fromEntries(new FormData(e.currentTarget))
    const gig = { title: data.title.trim(), about: data.about.trim(), category: data.category, budget: Number(data.budget) }
    const found = {
      title: !gig.title && 'A title is required.',
      about: !gig.about && 'Describe the work.',
      budget: gig.budget <= 0 && 'The budget must be more than zero.',
    }
    setErrors(found)
    if (Object.values(found).some(Boolean)) return
    postGig(gig)
    onClose()
  }

  const input = (name, label, props) => (
    <Form.Group controlId={name} className="mb-3">
      <Form.Label>{label}</Form.Label>
      <Form.Control name={name} isInvalid={!!errors[name]} {...props} />
      <Form.Control.Feedback type="invalid">{errors[name]}</Form.Control.Feedback>
    </Form.Group>
  )

  return (
    <Offcanvas show placement="end" onHide={onClose}>
      <Offcanvas.Header closeButton><Offcanvas.Title>What do you need done?</Offcanvas.Title></Offcanvas.Header>
      <Offcanvas.Body>
        <Form noValidate onSubmit={submit}>
          {input('title', 'Title')}
          {input('about', 'Description', { as: 'textarea', rows: 4 })}
          <Form.Group controlId="category" className="mb-3">
            <Form.Label>Category</Form.Label>
            <Form.Select name="category">{CATEGORIES.map((c) => <option key={c}>{c}</option>)}</Form.Select>
          </Form.Group>
          {input('budget', 'Budget ($)', { type: 'number' })}
          <Button type="submit" variant="success" className="w-100">Publish</Button>
        </Form>
      </Offcanvas.Body>
    </Offcanvas>
  )
}

export default function MyGigs() {
  const { gigs, proposals, accept } = useStore()
  const [posting, setPosting] = useState(false)

  return (
    <>
      <div className="d-flex justify-content-between align-items-center mb-3">
        <h1 className="h3">My gigs</h1>
        <Button variant="success" onClick={() => setPosting(true)}>Post a gig</Button>
      </div>
      {gigs.filter((g) => g.owner === CLIENT).map((g) => {
        const received = proposals.filter((p) => p.gigId === g.id)
        return (
          <Card key={g.id} className="mb-3">
            <Card.Header className="d-flex justify-content-between"><strong>{g.title}</strong>Budget {usd(g.budget)}</Card.Header>
            <ListGroup variant="flush">
              {received.map((p) => (
                <ListGroup.Item key={p.id} className="d-flex gap-3 align-items-center">
                  <div className="me-auto">{p.by}<div className="small text-secondary">{p.pitch}</div></div>
                  <span>{usd(p.price)} · {p.days} days</span>
                  {p.status === 'Pending'
                    ? <Button size="sm" variant="outline-success" onClick={() => accept(p)}>Accept</Button>
                    : <Badge bg={p.status === 'Accepted' ? 'success' : 'secondary'}>{p.status}</Badge>}
                </ListGroup.Item>
              ))}
              {!received.length && <ListGroup.Item className="text-secondary">No proposals yet.</ListGroup.Item>}
            </ListGroup>
          </Card>
        )
      })}
      {posting && <PostGig onClose={() => setPosting(false)} />}
    </>
  )
}
