import { Badge, Card, Col, Row, Table } from 'react-bootstrap'
import { LESSONS, passed, percent } from './data'

export default function Progress({ completed, attempts }) {
  const tiles = [
    ['Lessons completed', `${completed.length} of ${LESSONS.length}`],
    ['Exams taken', attempts.length],
    ['Best score', `${Math.max(0, ...attempts.map(percent))}%`],
  ]
  return (
    <>
      <h2>Your progress</h2>
      <Row className="my-4">
        {tiles.map(([label, value]) => (
          <Col key={label}>
            <Card body><div className="text-secondary">{label}</div><div className="display-6">{value}</div></Card>
          </Col>
        ))}
      </Row>
      <h5>Exam history</h5>
      <Table bordered>
        <thead><tr><th>Date</th><th>Correct</th><th>Score</th><th>Result</th></tr></thead>
        <tbody>
          {attempts.map((a) => (
            <tr key={a.id}>
              <td>{a.date}</td>
              <td>{a.correct} / {a.total}</td>
              <td>{percent(a)}%</td>
              <td><Badge bg={passed(a) ? 'success' : 'secondary'}>{passed(a) ? 'Pass' : 'Fail'}</Badge></td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  )
}
