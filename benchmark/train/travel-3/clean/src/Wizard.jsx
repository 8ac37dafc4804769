import { useState } from 'react'
import { Alert, Button, Checkbox, CircularProgress, Divider, FormControlLabel, IconButton, Paper, Stack, Step, StepLabel, Stepper, TextField, Typography } from '@mui/material'
import AddIcon from '@mui/icons-material/Add'
import RemoveIcon from '@mui/icons-material/Remove'
import { CAR_FARE, longDay, money, priceOf } from './data'

function Counter({ label, value, min, full, onChange }) {
  return (
    <Stack direction="row" alignItems="center" spacing={1}>
      <Typography flex={1}>{label}</Typography>
      <IconButton disabled={value <= min} onClick={() => onChange(value - 1)}><RemoveIcon /></IconButton>
      <Typography width={24} align="center">{value}</Typography>
      <IconButton disabled={full} onClick={() => onChange(value + 1)}><AddIcon /></IconButton>
    </Stack>
  )
}

function Line({ label, amount, bold }) {
  return (
    <Typography display="flex" justifyContent="space-between" fontWeight={bold ? 700 : 400}>
      <span>{label}</span> <span>{money(amount)}</span>
    </Typography>
  )
}

export default function Wizard({ sailing, date, left, onConfirm, onExit, onDone }) {
  const [step, setStep] = useState(0)
  const [form, setForm] = useState({ adults: 1, children: 0, car: false, name: '', email: '' })
  const [errors, setErrors] = useState({})
  const [busy, setBusy] = useState(false)
  const [booking, setBooking] = useState(null)
  const set = (change) => setForm({ ...form, ...change })
  const price = priceOf(sailing, form)
  const full = form.adults + form.children >= left

  function next() {
    const found = {}
    if (step === 1 && !form.name.trim()) found.name = 'Enter the lead passenger’s name'
    if (step === 1 && !/^\S+@\S+\.\S+$/.test(form.email.trim())) found.email = 'Enter a valid email address'
    setErrors(found)
    if (!Object.keys(found).length) setStep(step + 1)
  }

  function confirm() {
    setBusy(true)
    setTimeout(() => setBooking(onConfirm({ ...form, sailing: sailing.id, date, total: price.total })), 700)
  }

  if (booking) {
    return (
      <Paper sx={{ p: 4 }}>
        <Alert severity="success">Booking confirmed. Your reference is {booking.ref}.</Alert>
        <Typography my={2}>{sailing.to}, {longDay(date)} at {sailing.departs}. Pay {money(booking.total)} at the harbour desk.</Typography>
        <Button variant="contained" onClick={onDone}>View my bookings</Button>
      </Paper>
    )
  }

  return (
    <Paper sx={{ p: 4, maxWidth: 640, mx: 'auto' }}>
      <Typography variant="h5">Port Averill to {sailing.to}</Typography>
      <Typography color="text.secondary">{longDay(date)} · {sailing.departs} · {sailing.vessel}</Typography>
      <Stepper activeStep={step} sx={{ my: 3 }}>
        {['Passengers', 'Contact', 'Review'].map((s) => <Step key={s}><StepLabel>{s}</StepLabel></Step>)}
      </Stepper>
      <Stack spacing={2}>
        {step === 0 && <Counter label="Adults" min={1} full={full} value={form.adults} onChange={(adults) => set({ adults })} />}
        {step === 0 && <Counter label="Children (half fare)" min={0} full={full} value={form.children} onChange={(children) => set({ children })} />}
        {step === 0 && <FormControlLabel label={`Bring a car (${money(CAR_FARE)})`} control={<Checkbox checked={form.car} onChange={(e) => set({ car: e.target.checked })} />} />}
        {step === 1 && <TextField name="name" label="Lead passenger" value={form.name} onChange={(e) => set({ name: e.target.value })} error={!!errors.name} helperText={errors.name} />}
        {step === 1 && <TextField name="email" label="Email" value={form.email} onChange={(e) => set({ email: e.target.value })} error={!!errors.email} helperText={errors.email} />}
        {step === 2 && (
          <>
            <Typography>{form.name} ({form.email})</Typography>
            <Line label={`Adults × ${form.adults}`} amount={price.adults} />
            {form.children > 0 && <Line label={`Children × ${form.children}`} amount={price.children} />}
            {form.car && <Line label="Car" amount={price.car} />}
          </>
        )}
        <Divider />
        <Line bold label="Total" amount={price.total} />
        <Stack direction="row" justifyContent="space-between">
          <Button disabled={busy} onClick={step ? () => setStep(step - 1) : onExit}>Back</Button>
          {step < 2
            ? <Button variant="contained" onClick={next}>Continue</Button>
            : <Button variant="contained" disabled={busy} onClick={confirm} startIcon={busy && <CircularProgress size={16} />}>Confirm booking</Button>}
        </Stack>
      </Stack>
    </Paper>
  )
}
