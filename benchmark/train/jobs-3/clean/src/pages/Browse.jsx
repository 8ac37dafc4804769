import { useState } from 'react'
import { Badge, Card, Col, Form, Row } from 'react-bootstrap'
import { Link } from 'react-router-dom'
import { CATEGORIES, isFilled, usd, useStore } from '../store'

const SORTS = {
  Newest: (a, b) => b.id - a.id,
  'Highest budget': (a, b) => b.budget - a.budget,
  'Lowest budget': (a, b) => a.budget - b.budget,
}

export default function Browse() {
  const { gigs, proposals } = useStore()
  const [category, setCategory] = useState('')
  const [sort, setSort] = useState('Newest')
  const shown = gigs.filter((g) => !category || g.category === category).sort(SORTS[sort])

  return (
    <>
      <div className="p-4 mb-4 rounded-4 bg-success text-white">
        <h1 className="h2">Small jobs from real people</h1>
        <p>Find your next gig, name your price and get to work.</p>
        <div className="d-flex gap-2 w-50">
          <Form.Select value={category} onChange={(e) => setCategory(e.target.value)}>
            <option value="">All categories</option>
            {CATEGORIES.map((c) => <option key={c}>{c}</option>)}
          </Form.Select>
          <Form.Select value={sort} onChange={(e) => setSort(e.target.value)}>
            {Object.keys(SORTS).map((s) => <option key={s}>{s}</option>)}
          </Form.Select>
        </div>
      </div>
      <Row md={3} className="g-3">
        {shown.map((g) => (
          <Col key={g.id}>
            <Card className="h-100 border-0 shadow-sm">
              <Card.Body>
                <Badge bg="success-subtle" text="success">{g.category}</Badge> {isFilled(g, proposals) && <Badge bg="secondary">Filled</Badge>}
                <Card.Title className="mt-2"><Link to={`/gigs/${g.id}`} className="stretched-link text-reset text-decoration-none">{g.title}</Link></Card.Title>
                <Card.Text className="text-secondary small">{g.about}</Card.Text>
              </Card.Body>
              <Card.Footer className="d-flex justify-content-between bg-white">
                <strong>{usd(g.budget)}</strong>
                <span className="text-secondary">Proposals: {proposals.filter((p) => p.gigId === g.id).length}</span>
              </Card.Footer>
            </Card>
          </Col>
        ))}
      </Row>
      {!shown.length && <p className="text-secondary">No gigs in this category yet.</p>}
    </>
  )
}
