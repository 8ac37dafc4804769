import { useState } from "react"
import { Alert, Box, Button, Chip, Dialog, DialogActions, DialogContent, DialogTitle, FormControlLabel, List, ListItemButton, ListItemText, Radio, RadioGroup, Stack, TextField, Typography } from "@mui/material"
import { items } from "../bank"

const Choices = ({ item, value, onChange, row }) => (
  <RadioGroup row={row} value={value ?? ""} onChange={e => onChange(e.target.value)}>
    {item.options.map((o, i) => <FormControlLabel key={o} value={String(i)} label={o} control={<Radio />} />)}
  </RadioGroup>
)

export function QBank({ record, update, toast }) {
  const [system, setSystem] = useState("All systems")
  const [item, setItem] = useState(null)
  const [choice, setChoice] = useState(null)
  const [graded, setGraded] = useState(false)
  const [pearl, setPearl] = useState("")
  const block = items.filter(q => system === "All systems" || q.system === system || (system === "Incorrects" && record.missed.includes(q.id)))
  const right = item && Number(choice) === item.key
  const flagged = item && record.flagged.includes(item.id)

  const grade = () => {
    setGraded(true)
    if (!right && !record.missed.includes(item.id)) update({ missed: [...record.missed, item.id] })
  }
  const keepPearl = () => {
    update({ pearls: [...record.pearls, { stem: item.stem, text: pearl }] })
    setPearl("")
    toast("Pearl filed in your portfolio")
  }

  return (
    <>
      <Stack direction="row" gap={1} flexWrap="wrap">
        {["All systems", ...new Set(items.map(q => q.system)), "Incorrects"].map(s => <Chip key={s} label={s} color="primary" variant={s === system ? "filled" : "outlined"} onClick={() => setSystem(s)} />)}
      </Stack>
      <List>
        {block.map(q => (
          <ListItemButton key={q.id} className="item" divider onClick={() => { setItem(q); setChoice(null); setGraded(false); setPearl("") }}>
            <ListItemText primary={q.stem} secondary={q.system} />›
          </ListItemButton>
        ))}
      </List>
      {!block.length && <Typography color="text.secondary">No items in this block.</Typography>}
      {item && (
        <Dialog open fullWidth onClose={() => setItem(null)}>
          <DialogTitle>{item.stem}</DialogTitle>
          <DialogContent>
            <Choices item={item} value={choice} onChange={v => { setChoice(v); setGraded(false) }} />
            {graded && <Alert severity={right ? "success" : "error"}>{right ? "Correct." : `Incorrect. Key: ${item.options[item.key]}.`}</Alert>}
            <Stack direction="row" gap={1} mt={2}>
              <TextField name="pearl" size="small" label="Clinical pearl (your note)" sx={{ flex: 1 }} value={pearl} onChange={e => setPearl(e.target.value)} />
              <Button disabled={!pearl.trim()} onClick={keepPearl}>Save pearl</Button>
            </Stack>
          </DialogContent>
          <DialogActions>
            <Button onClick={() => update({ flagged: flagged ? record.flagged.filter(id => id !== item.id) : [...record.flagged, item.id] })}>{flagged ? "★ Unflag" : "☆ Flag item"}</Button>
            <Button onClick={() => setItem(null)}>Close</Button>
            <Button variant="contained" disabled={choice === null} onClick={grade}>Commit answer</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  )
}

export function Mock() {
  const [sheet, setSheet] = useState({})
  const [score, setScore] = useState(null)
  if (score !== null) return <Alert icon={false} action={<Button onClick={() => { setSheet({}); setScore(null) }}>Retake</Button>}>Raw score: {score} of {items.length}</Alert>
  return (
    <>
      {items.map(q => <Box key={q.id} mb={2}><Typography fontWeight={600}>{q.id}. {q.stem}</Typography><Choices row item={q} value={sheet[q.id]} onChange={v => setSheet({ ...sheet, [q.id]: v })} /></Box>)}
      <Button variant="contained" onClick={() => setScore(items.filter(q => sheet[q.id] === q.key).length)}>End block</Button>
    </>
  )
}
