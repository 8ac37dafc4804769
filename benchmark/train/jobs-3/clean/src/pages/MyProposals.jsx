import { Badge, Button, Table } from 'react-bootstrap'
import { Link } from 'react-router-dom'
import { FREELANCER, usd, useStore } from '../store'

const TONES = { Pending: 'primary', Accepted: 'success', Declined: 'secondary' }

export default function MyProposals() {
  const { gigs, proposals, withdraw } = useStore()
  const mine = proposals.filter((p) => p.by === FREELANCER)

  return (
    <>
      <h1 className="h3 mb-3">My proposals</h1>
      <Table hover className="align-middle shadow-sm">
        <thead><tr><th>Gig</th><th>Price</th><th>Delivery</th><th>Status</th><th /></tr></thead>
        <tbody>
          {mine.map((p) => (
            <tr key={p.id}>
              <td>
                <Link to={`/gigs/${p.gigId}`} className="link-dark">{gigs.find((g) => g.id === p.gigId)?.title}</Link>
                <div className="small text-secondary">{p.pitch}</div>
              </td>
              <td>{usd(p.price)}</td>
              <td>{p.days} days</td>
              <td><Badge bg={TONES[p.status]}>{p.status}</Badge></td>
              <td className="text-end">
                {p.status === 'Pending' && <Button size="sm" variant="outline-danger" onClick={() => window.confirm('Withdraw this proposal?') && withdraw(p.id)}>Withdraw</Button>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {!mine.length && <p className="text-secondary">You have no proposals out.</p>}
    </>
  )
}
