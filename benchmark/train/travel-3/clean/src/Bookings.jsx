import { useState } from 'react'
import { Button, Chip, Dialog, DialogActions, DialogContent, DialogTitle, Paper, Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material'
import { longDay, money, sailings } from './data'

export default function Bookings({ bookings, onCancel }) {
  const [asking, setAsking] = useState(null)
  const due = bookings.filter((b) => b.status === 'Confirmed').reduce((sum, b) => sum + b.total, 0)

  return (
    <>
      <Typography variant="h4" fontWeight={700} mb={2}>My bookings</Typography>
      <Paper>
        <Table>
          <TableHead>
            <TableRow>{['Reference', 'Sailing', 'Passengers', 'Price', 'Status', ''].map((h) => <TableCell key={h}>{h}</TableCell>)}</TableRow>
          </TableHead>
          <TableBody>
            {bookings.map((b) => {
              const sailing = sailings.find((s) => s.id === b.sailing)
              return (
                <TableRow key={b.ref}>
                  <TableCell>{b.ref}</TableCell>
                  <TableCell><b>{sailing.to}</b><br />{longDay(b.date)}, {sailing.departs}</TableCell>
                  <TableCell>{b.name}<br />{b.adults + b.children} travelling{b.car && ', with car'}</TableCell>
                  <TableCell>{money(b.total)}</TableCell>
                  <TableCell><Chip size="small" label={b.status} color={b.status === 'Confirmed' ? 'success' : 'default'} /></TableCell>
                  <TableCell>{b.status === 'Confirmed' && <Button color="error" onClick={() => setAsking(b)}>Cancel</Button>}</TableCell>
                </TableRow>
              )
            })}
          </TableBody>
        </Table>
      </Paper>
      <Typography variant="h6" align="right" mt={2}>Total for confirmed bookings: {money(due)}</Typography>
      {asking && (
        <Dialog open onClose={() => setAsking(null)}>
          <DialogTitle>Cancel booking {asking.ref}?</DialogTitle>
          <DialogContent>Your seats will be released for other travellers.</DialogContent>
          <DialogActions>
            <Button onClick={() => setAsking(null)}>Keep booking</Button>
            <Button color="error" variant="contained" onClick={() => { onCancel(asking.ref); setAsking(null) }}>Yes, cancel</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  )
}
