import { useState } from 'react'
import { Alert, Badge, Button, Card, Form, ListGroup } from 'react-bootstrap'
import { LESSONS } from './data'

export default function Lessons({ student, completed, onComplete }) {
  const [query, setQuery] = useState('')
  const [lesson, setLesson] = useState(null)
  const term = query.trim().toLowerCase()
  const shown = LESSONS.filter((l) => l.title.toLowerCase().includes(term) || l.topic.toLowerCase().includes(term))

  if (lesson) {
    return (
      <Card body>
        <Button variant="link" className="px-0" onClick={() => setLesson(null)}><i className="bi bi-chevron-left" /> All lessons</Button>
        <h2>{lesson.title}</h2>
        <p className="text-secondary">{lesson.topic} · {lesson.minutes} min</p>
        <p className="lead">{lesson.body}</p>
        {student && (completed.includes(lesson.id)
          ? <Alert variant="success" className="mb-0">You have completed this lesson.</Alert>
          : <Button onClick={() => onComplete(lesson.id)}>Mark as complete</Button>)}
      </Card>
    )
  }

  return (
    <>
      <h2>Foundation licence course</h2>
      <p className="text-secondary">Five short lessons to get you on the air.</p>
      <Form.Control className="mb-3" placeholder="Search by title or topic" value={query} onChange={(e) => setQuery(e.target.value)} />
      <ListGroup>
        {shown.map((l) => (
          <ListGroup.Item key={l.id} action onClick={() => setLesson(l)} className="d-flex align-items-center gap-3 py-3">
            <i className="bi bi-journal-text fs-4 text-primary" />
            <div className="me-auto">
              <div className="fw-semibold">{l.title}</div>
              <small className="text-secondary">{l.topic} · {l.minutes} min</small>
            </div>
            {student && completed.includes(l.id) && <Badge bg="success">Completed</Badge>}
          </ListGroup.Item>
        ))}
      </ListGroup>
      {!shown.length && <p className="text-center text-secondary">No lessons found.</p>}
    </>
  )
}
