import { useState } from 'react'
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, FormControlLabel, Radio, RadioGroup } from '@mui/material'

export default function StaffDialog({ title, people, onConfirm, onClose }) {
  const [person, setPerson] = useState('')
  const [missing, setMissing] = useState(false)

  return (
    <Dialog open onClose={onClose} fullWidth maxWidth="xs">
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <RadioGroup value={person} onChange={e => setPerson(e.target.value)}>
          {people.map(p => <FormControlLabel key={p} value={p} control={<Radio />} label={p} />)}
        </RadioGroup>
        {missing && !person && <Alert severity="error">Choose a member of the outdoor staff.</Alert>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="contained" onClick={() => (person ? onConfirm(person) : setMissing(true))}>Confirm</Button>
      </DialogActions>
    </Dialog>
  )
}
