import { useState } from "react"
import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, LinearProgress, List, ListItem, ListItemText, Stack, TextField, Typography } from "@mui/material"
import { items, lectures } from "../bank"

export function Lookup({ toast }) {
  const [query, setQuery] = useState("")
  return (
    <>
      <Stack direction="row" gap={1}>
        <TextField name="query" size="small" label="Stem keywords" sx={{ flex: 1 }} value={query} onChange={e => setQuery(e.target.value)} />
        <Button variant="contained" onClick={() => setQuery(query.trim())}>Query</Button>
        <Button variant="outlined" onClick={() => toast("Photo OCR is coming soon")}>Photo query</Button>
      </Stack>
      <List>{items.map(q => <ListItem key={q.id} divider><ListItemText primary={q.stem} secondary={q.system} /></ListItem>)}</List>
    </>
  )
}

export function Didactics({ toast }) {
  const [open, setOpen] = useState(null)
  return (
    <>
      <List>
        {lectures.map(l => (
          <ListItem key={l.title} divider secondaryAction={<Button variant="contained" onClick={() => setOpen(l)}>{l.fee ? `Unlock $${l.fee}` : "Attend"}</Button>}>
            <ListItemText primary={l.title} secondary={`${l.kind} · ${l.by}${l.fee ? " · Locked" : ""}`} />
          </ListItem>
        ))}
      </List>
      {open && (
        <Dialog open fullWidth onClose={() => setOpen(null)}>
          <DialogTitle>{open.title}</DialogTitle>
          <DialogContent>
            {open.fee ? `Tuition due: $${open.fee}` : (
              <Box sx={{ p: 9, borderRadius: 1, bgcolor: "#222", color: "#fff", textAlign: "center" }}><Button variant="contained">▶ Play</Button><Typography mt={2}>00:00</Typography></Box>
            )}
          </DialogContent>
          <DialogActions>
            <Button onClick={() => setOpen(null)}>Close</Button>
            {open.fee && <Button variant="contained" onClick={() => { toast("Payment successful"); setOpen(null) }}>Pay tuition</Button>}
          </DialogActions>
        </Dialog>
      )}
    </>
  )
}

const Shelf = ({ title, rows }) => (
  <Box component="section" mt={2}>
    <Typography sx={{ px: 2, py: 0.75, borderRadius: 1, bgcolor: "primary.main", color: "#fff" }}>{title}</Typography>
    <List dense>{(rows.length ? rows : ["None yet"]).map((r, i) => <ListItem key={i}>{r}</ListItem>)}</List>
  </Box>
)

export function Portfolio({ record }) {
  const stems = ids => items.filter(q => ids.includes(q.id)).map(q => q.stem)
  return (
    <>
      <Typography className="xp" gutterBottom>PGY-1 · 120 XP</Typography>
      <LinearProgress variant="determinate" value={40} sx={{ height: 10, borderRadius: 5 }} />
      <Shelf title="Enrolled courses" rows={[]} />
      <Shelf title="Flagged items" rows={stems(record.flagged)} />
      <Shelf title="Clinical pearls" rows={record.pearls.map(p => `${p.text} (${p.stem})`)} />
      <Shelf title="Incorrects" rows={stems(record.missed)} />
      <Shelf title="Viewing log" rows={[]} />
    </>
  )
}
