import { useState } from 'react'
import { Alert, Button, Form, Offcanvas, Table } from 'react-bootstrap'

const LETTERS = ['A', 'B', 'C']

export default function Bank({ questions, onChange }) {
  const [draft, setDraft] = useState(null)
  const [error, setError] = useState('')

  function open(question) {
    setError('')
    setDraft(question)
  }

  function save(e) {
    e.preventDefault()
    if (!draft.text.trim() || draft.options.some((o) => !o.trim())) return setError('Write the question and all three options.')
    onChange(draft.id ? questions.map((q) => (q.id === draft.id ? draft : q)) : [...questions, { ...draft, id: Date.now() }])
    setDraft(null)
  }

  function remove(question) {
    if (window.confirm('Remove this question from the exam?')) onChange(questions.filter((q) => q.id !== question.id))
  }

  return (
    <>
      <div className="d-flex justify-content-between align-items-center mb-3">
        <h2>Question bank ({questions.length})</h2>
        <Button onClick={() => open({ text: '', options: ['', '', ''], answer: 0 })}>New question</Button>
      </div>
      <Table hover className="align-middle">
        <thead><tr><th>Question</th><th>Correct answer</th><th /></tr></thead>
        <tbody>
          {questions.map((q) => (
            <tr key={q.id}>
              <td>{q.text}</td>
              <td>{q.options[q.answer]}</td>
              <td className="text-end text-nowrap">
                <Button size="sm" variant="light" onClick={() => open(q)}><i className="bi bi-pencil" /></Button>{' '}
                <Button size="sm" variant="light" onClick={() => remove(q)}><i className="bi bi-trash" /></Button>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {draft && (
        <Offcanvas show placement="end" onHide={() => setDraft(null)}>
          <Offcanvas.Header closeButton><Offcanvas.Title>{draft.id ? 'Edit question' : 'Write a question'}</Offcanvas.Title></Offcanvas.Header>
          <Offcanvas.Body>
            <Form onSubmit={save} className="vstack gap-3">
              {error && <Alert variant="danger">{error}</Alert>}
              <Form.Group controlId="question">
                <Form.Label>Question</Form.Label>
                <Form.Control as="textarea" value={draft.text} onChange={(e) => setDraft({ ...draft, text: e.target.value })} />
              </Form.Group>
              {LETTERS.map((letter, i) => (
                <Form.Control key={letter} placeholder={`Option ${letter}`} value={draft.options[i]}
                  onChange={(e) => setDraft({ ...draft, options: draft.options.map((o, j) => (j === i ? e.target.value : o)) })} />
              ))}
              <Form.Group controlId="answer">
                <Form.Label>Correct option</Form.Label>
                <Form.Select value={draft.answer} onChange={(e) => setDraft({ ...draft, answer: Number(e.target.value) })}>
                  {LETTERS.map((letter, i) => <option key={letter} value={i}>{letter}</option>)}
                </Form.Select>
              </Form.Group>
              <Button type="submit">Save</Button>
            </Form>
          </Offcanvas.Body>
        </Offcanvas>
      )}
    </>
  )
}
