import { useState } from 'react'
import { Alert, Button, Card, Form, ListGroup, ProgressBar, Spinner } from 'react-bootstrap'
import { PASS_MARK, passed, percent } from './data'

export default function Exam({ questions, onFinish }) {
  const [step, setStep] = useState(-1)
  const [answers, setAnswers] = useState({})
  const [marking, setMarking] = useState(false)
  const [result, setResult] = useState(null)

  function start() {
    setAnswers({})
    setResult(null)
    setStep(0)
  }

  function submit() {
    const correct = questions.filter((q) => answers[q.id] === q.answer).length
    const attempt = { id: Date.now(), date: new Date().toISOString().slice(0, 10), correct, total: questions.length }
    onFinish(attempt)
    setMarking(true)
    setTimeout(() => {
      setResult(attempt)
      setMarking(false)
    }, 800)
  }

  if (marking) return <div className="text-center py-5"><Spinner /><p>Marking your paper…</p></div>

  if (result) {
    return (
      <Card body>
        <h2>Your score: {percent(result)}%</h2>
        <p>{result.correct} of {result.total} correct</p>
        <Alert variant={passed(result) ? 'success' : 'danger'}>{passed(result) ? 'You passed. See you on the air!' : 'Not a pass this time. Keep practising.'}</Alert>
        <ListGroup className="mb-3">
          {questions.map((q) => (
            <ListGroup.Item key={q.id}>
              <i className={`bi me-2 ${answers[q.id] === q.answer ? 'bi-check-circle text-success' : 'bi-x-circle text-danger'}`} />
              {q.text}
              <div className="small text-secondary">You said: {q.options[answers[q.id]]} · Correct answer: {q.options[q.answer]}</div>
            </ListGroup.Item>
          ))}
        </ListGroup>
        <Button onClick={start}>Try again</Button>
      </Card>
    )
  }

  if (step < 0) {
    return (
      <Card body className="text-center py-4">
        <h2>Mock exam</h2>
        <p>{questions.length} questions. The pass mark is {PASS_MARK}%.</p>
        <Button size="lg" disabled={!questions.length} onClick={start}>Start exam</Button>
      </Card>
    )
  }

  const question = questions[step]
  const blank = answers[question.id] === undefined
  return (
    <Card body>
      <p className="text-secondary mb-1">Question {step + 1} of {questions.length}</p>
      <ProgressBar now={(step / questions.length) * 100} style={{ height: 6 }} />
      <h4 className="my-4">{question.text}</h4>
      {question.options.map((option, i) => (
        <Form.Check key={`${question.id}-${i}`} id={`option-${i}`} type="radio" name="option" className="mb-2" label={option}
          checked={answers[question.id] === i} onChange={() => setAnswers({ ...answers, [question.id]: i })} />
      ))}
      <div className="d-flex justify-content-between mt-4">
        <Button variant="outline-secondary" disabled={step === 0} onClick={() => setStep(step - 1)}>Previous</Button>
        {step < questions.length - 1
          ? <Button disabled={blank} onClick={() => setStep(step + 1)}>Next</Button>
          : <Button variant="success" disabled={blank} onClick={submit}>Hand in</Button>}
      </div>
    </Card>
  )
}
