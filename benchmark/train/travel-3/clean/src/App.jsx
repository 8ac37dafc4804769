import { useState } from 'react'
import { AppBar, Container, Snackbar, Tab, Tabs, Toolbar, Typography } from '@mui/material'
import DirectionsBoatIcon from '@mui/icons-material/DirectionsBoat'
import Bookings from './Bookings'
import Sailings from './Sailings'
import Wizard from './Wizard'
import { isoDay, seatsLeft, seedBookings } from './data'

export default function App() {
  const [bookings, setBookings] = useState(() => JSON.parse(localStorage.getItem('skerry.bookings')) ?? seedBookings)
  const [tab, setTab] = useState(0)
  const [date, setDate] = useState(isoDay(1))
  const [chosen, setChosen] = useState(null)
  const [message, setMessage] = useState('')

  function store(list) {
    setBookings(list)
    localStorage.setItem('skerry.bookings', JSON.stringify(list))
  }

  function book(details) {
    const booking = { ...details, ref: `SK-${2040 + bookings.length}`, status: 'Confirmed' }
    store([booking, ...bookings])
    return booking
  }

  function cancel(ref) {
    store(bookings.map((b) => (b.ref === ref ? { ...b, status: 'Cancelled' } : b)))
    setMessage(`Booking ${ref} cancelled`)
  }

  function go(index) {
    setChosen(null)
    setTab(index)
  }

  return (
    <>
      <AppBar position="static" elevation={0}>
        <Toolbar>
          <DirectionsBoatIcon />
          <Typography variant="h6" ml={1} flex={1}>Skerry Ferries</Typography>
          <Tabs value={tab} textColor="inherit" TabIndicatorProps={{ sx: { bgcolor: 'white' } }}>
            <Tab label="Sailings" onClick={() => go(0)} />
            <Tab label="My bookings" onClick={() => go(1)} />
          </Tabs>
        </Toolbar>
      </AppBar>
      <Container component="main" maxWidth="md" sx={{ py: 3 }}>
        {tab === 1 && <Bookings bookings={bookings} onCancel={cancel} />}
        {tab === 0 && !chosen && <Sailings date={date} setDate={setDate} bookings={bookings} onBook={setChosen} />}
        {chosen && <Wizard sailing={chosen} date={date} left={seatsLeft(chosen, date, bookings)} onConfirm={book} onExit={() => go(0)} onDone={() => go(1)} />}
      </Container>
      <Snackbar open={!!message} message={message} autoHideDuration={3000} onClose={() => setMessage('')} />
    </>
  )
}
