import ReactDOM from 'react-dom/client';
import { BrowserRouter, NavLink, Route, Routes } from 'react-router-dom';
import Book from './Book';
import { describe, useBookings } from './store';
import './app.css';

function Diary() {
  const orders = useBookings(s => s.orders);
  return (
    <>
      <h1>Your diary</h1>
      {orders.length === 0 ? <p>No orders pencilled in yet.</p> : (
        <table>
          <thead><tr><th>Order</th><th>For</th><th>Visits</th><th>Payment</th><th>Total</th></tr></thead>
          <tbody>
            {orders.map(o => <tr key={o.ref}><td>{o.ref}</td><td>{o.name}</td><td>{describe(o.visits)}</td><td>{o.method}</td><td>${o.total}</td></tr>)}
          </tbody>
        </table>
      )}
    </>
  );
}

function Postbag() {
  const mail = useBookings(s => s.mail);
  return (
    <>
      <h1>Emails we have sent</h1>
      {mail.length === 0 ? <p>The postbag is empty.</p> : (
        <table>
          <thead><tr><th>Sent to</th><th>Subject</th><th>Message</th></tr></thead>
          <tbody>
            {mail.map((m, i) => <tr key={i}><td>{m.role}<br />{m.to}</td><td>Order summary {m.ref}</td><td>{m.summary}</td></tr>)}
          </tbody>
        </table>
      )}
    </>
  );
}

ReactDOM.createRoot(document.getElementById('root')).render(
  <BrowserRouter>
    <nav>
      <strong>Spare Hands</strong>
      <NavLink to="/" end>Get a hand</NavLink>
      <NavLink to="/diary">Your diary</NavLink>
      <NavLink to="/postbag">Postbag</NavLink>
    </nav>
    <main>
      <Routes>
        <Route path="/" element={<Book />} />
        <Route path="/diary" element={<Diary />} />
        <Route path="/postbag" element={<Postbag />} />
      </Routes>
    </main>
  </BrowserRouter>
);
