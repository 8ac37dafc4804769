import { useState } from 'react'
import { Box, Button, Card, Chip, MenuItem, Paper, Stack, TextField, Typography } from '@mui/material'
import { isoDay, money, sailings, seatsLeft } from './data'

const islands = ['All islands', ...new Set(sailings.map((s) => s.to))]
const orders = {
  'Departure time': (a, b) => a.departs.localeCompare(b.departs),
  'Lowest fare': (a, b) => a.fare - b.fare,
  'Shortest crossing': (a, b) => a.minutes - b.minutes,
}

export default function Sailings({ date, setDate, bookings, onBook }) {
  const [island, setIsland] = useState(islands[0])
  const [order, setOrder] = useState('Departure time')
  const badDate = date < isoDay(1)
  const shown = sailings.filter((s) => island === islands[0] || s.to === island).sort(orders[order])

  return (
    <Stack spacing={1.5}>
      <Typography variant="h4" fontWeight={700}>Sailings from Port Averill</Typography>
      <Paper sx={{ p: 2, display: 'flex', gap: 2 }}>
        <TextField select fullWidth label="Destination" value={island} onChange={(e) => setIsland(e.target.value)}>
          {islands.map((i) => <MenuItem key={i} value={i}>{i}</MenuItem>)}
        </TextField>
        <TextField
          fullWidth type="date" label="Travel date" InputLabelProps={{ shrink: true }} value={date}
          onChange={(e) => setDate(e.target.value)} error={badDate} helperText={badDate && 'Choose a date from tomorrow onwards'}
        />
        <TextField select fullWidth label="Sort by" value={order} onChange={(e) => setOrder(e.target.value)}>
          {Object.keys(orders).map((o) => <MenuItem key={o} value={o}>{o}</MenuItem>)}
        </TextField>
      </Paper>
      {shown.map((s) => {
        const left = seatsLeft(s, date, bookings)
        return (
          <Card key={s.id} variant="outlined" sx={{ p: 2, display: 'flex', alignItems: 'center', gap: 3 }}>
            <Typography variant="h5" color="primary">{s.departs}</Typography>
            <Box flex={1}>
              <Typography fontWeight={600}>{s.to}</Typography>
              <Typography variant="body2" color="text.secondary">{s.vessel} · {s.minutes} min</Typography>
            </Box>
            <Chip size="small" color={left < 15 ? 'warning' : 'default'} label={`${left} seats left`} />
            <Box textAlign="right" width={90}>
              <Typography fontWeight={700}>{money(s.fare)}</Typography>
              <Typography variant="caption">per adult</Typography>
            </Box>
            <Button variant="contained" disabled={badDate || !left} onClick={() => onBook(s)}>Book</Button>
          </Card>
        )
      })}
    </Stack>
  )
}
