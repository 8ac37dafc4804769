import { useEffect, useState } from 'react'
import { Container, Nav, Navbar, NavDropdown } from 'react-bootstrap'
import Bank from './Bank'
import Exam from './Exam'
import Lessons from './Lessons'
import Progress from './Progress'
import { ATTEMPTS, QUESTIONS } from './data'

function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(`radio.${key}`)) ?? initial)
  useEffect(() => localStorage.setItem(`radio.${key}`, JSON.stringify(value)), [key, value])
  return [value, setValue]
}

const PAGES = { Student: ['Lessons', 'Mock exam', 'Progress'], Tutor: ['Question bank', 'Lessons'] }

export default function App() {
  const [role, setRole] = useStored('role', 'Student')
  const [completed, setCompleted] = useStored('completed', [1])
  const [questions, setQuestions] = useStored('questions', QUESTIONS)
  const [attempts, setAttempts] = useStored('attempts', ATTEMPTS)
  const [page, setPage] = useState(PAGES[role][0])

  function switchRole(next) {
    setRole(next)
    setPage(PAGES[next][0])
  }

  return (
    <>
      <Navbar bg="dark" data-bs-theme="dark">
        <Container>
          <Navbar.Brand><i className="bi bi-broadcast-pin text-warning me-2" />First Contact</Navbar.Brand>
          <Nav activeKey={page} onSelect={setPage} className="me-auto">
            {PAGES[role].map((name) => <Nav.Link key={name} eventKey={name}>{name}</Nav.Link>)}
          </Nav>
          <Nav>
            <NavDropdown title={`Viewing as ${role}`} align="end">
              {Object.keys(PAGES).map((name) => <NavDropdown.Item key={name} onClick={() => switchRole(name)}>{name}</NavDropdown.Item>)}
            </NavDropdown>
          </Nav>
        </Container>
      </Navbar>
      <Container as="main" className="py-4" style={{ maxWidth: 920 }}>
        {page === 'Lessons' && <Lessons student={role === 'Student'} completed={completed} onComplete={(id) => setCompleted([...completed, id])} />}
        {page === 'Mock exam' && <Exam questions={questions} onFinish={(attempt) => setAttempts((all) => [attempt, ...all])} />}
        {page === 'Progress' && <Progress completed={completed} attempts={attempts} />}
        {page === 'Question bank' && <Bank questions={questions} onChange={setQuestions} />}
      </Container>
    </>
  )
}
