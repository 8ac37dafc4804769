import { Button, Container, Nav, Navbar } from 'react-bootstrap'
import { Link, NavLink, Navigate, Route, Routes, useNavigate } from 'react-router-dom'
import Browse from './pages/Browse'
import Gig from './pages/Gig'
import MyGigs from './pages/MyGigs'
import MyProposals from './pages/MyProposals'
import { CLIENT, FREELANCER, useStore } from './store'

export default function App() {
  const { role, setRole } = useStore()
  const navigate = useNavigate()
  const hiring = role === 'client'

  const switchRole = () => {
    setRole(hiring ? 'freelancer' : 'client')
    navigate(hiring ? '/' : '/my-gigs')
  }

  return (
    <div className="bg-light min-vh-100">
      <Navbar bg="dark" data-bs-theme="dark">
        <Container>
          <Navbar.Brand as={Link} to="/" className="fw-bold">🐦 Gigfinch</Navbar.Brand>
          <Nav className="me-auto">
            <Nav.Link as={NavLink} to="/" end>Browse gigs</Nav.Link>
            {hiring ? <Nav.Link as={NavLink} to="/my-gigs">My gigs</Nav.Link> : <Nav.Link as={NavLink} to="/proposals">My proposals</Nav.Link>}
          </Nav>
          <Navbar.Text className="me-3">{hiring ? CLIENT : FREELANCER} ({role})</Navbar.Text>
          <Button size="sm" variant="outline-light" onClick={switchRole}>Switch to {hiring ? 'freelancer' : 'client'}</Button>
        </Container>
      </Navbar>
      <Container as="main" className="py-4" style={{ maxWidth: 1040 }}>
        <Routes>
          <Route path="/" element={<Browse />} />
          <Route path="/gigs/:id" element={<Gig />} />
          {hiring ? <Route path="/my-gigs" element={<MyGigs />} /> : <Route path="/proposals" element={<MyProposals />} />}
          <Route path="*" element={<Navigate to="/" replace />} />
        </Routes>
      </Container>
    </div>
  )
}
