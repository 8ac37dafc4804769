import { useState } from "react"
import { Alert, Box, Button, Chip, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItemButton, ListItemText, Paper, Snackbar, Stack, TextField, Typography } from "@mui/material"
import { Mock, QBank } from "./panes/Questions"
import { Didactics, Lookup, Portfolio } from "./panes/Study"

const menu = { QBank: "Tutor-mode items by system", "Mock boards": "Full simulated block", "Stem lookup": "Text or photo query", Didactics: "Live and VOD lectures", Portfolio: "Courses, flags, pearls, XP" }
const cleanSlate = { missed: [], flagged: [], pearls: [] }

export default function RoundsPrep() {
  const [pane, setPane] = useState("QBank")
  const [accounts, setAccounts] = useState([{ id: "intern", password: "rounds1" }])
  const [me, setMe] = useState(null)
  const [mode, setMode] = useState(null)
  const [denied, setDenied] = useState(false)
  const [toast, setToast] = useState("")
  const [records, setRecords] = useState({})
  const owner = me ? "id:" + me.id : "guest"
  const record = records[owner] ?? cleanSlate
  const update = patch => setRecords({ ...records, [owner]: { ...record, ...patch } })
  const switchTo = next => { setMode(next); setDenied(false) }

  const authenticate = event => {
    event.preventDefault()
    const entry = Object.fromEntries(new FormData(event.currentTarget))
    if (mode === "Register") {
      setAccounts([...accounts, entry])
      setToast("Candidate registered. Please sign in.")
      return switchTo("Sign in")
    }
    const match = accounts.find(a => a.id === entry.id && a.password === entry.password)
    if (!match) return setDenied(true)
    setRecords({ ["id:" + match.id]: record, ...records, guest: cleanSlate })
    setMe(match)
    switchTo(null)
  }

  return (
    <Box maxWidth={1120} mx="auto" p={3}>
      <Paper component="header" elevation={4} sx={{ display: "flex", alignItems: "center", gap: 1, p: 2.5, mb: 3, color: "#fff", background: "linear-gradient(110deg, #5c5c00, olive)" }}>
        <Typography variant="h5" flex={1}>⚕ RoundsPrep</Typography>
        {me && <Chip label={`Candidate ${me.id}`} sx={{ bgcolor: "lemonchiffon" }} />}
        {me ? <Button color="inherit" onClick={() => setMe(null)}>Sign out</Button>
          : ["Sign in", "Register"].map(m => <Button key={m} color="inherit" variant="outlined" onClick={() => switchTo(m)}>{m}</Button>)}
      </Paper>
      <Stack direction={{ xs: "column", md: "row" }} gap={3} alignItems={{ md: "flex-start" }}>
        <Paper component="nav" elevation={3} sx={{ minWidth: 260, p: 1, bgcolor: "primary.main", color: "#fff" }}>
          <List>
            {Object.entries(menu).map(([name, sub]) => (
              <ListItemButton key={name} onClick={() => setPane(name)} sx={{ borderRadius: 1, bgcolor: pane === name ? "primary.dark" : undefined }}>
                <ListItemText primary={name} secondary={sub} secondaryTypographyProps={{ color: "lemonchiffon" }} />
              </ListItemButton>
            ))}
          </List>
        </Paper>
        <Paper component="main" elevation={3} sx={{ flex: 1, p: 3, minHeight: 480, borderTop: "8px solid olive" }}>
          <Typography variant="h5" color="primary" mb={2}>{pane}</Typography>
          {pane === "QBank" && <QBank record={record} update={update} toast={setToast} />}
          {pane === "Mock boards" && <Mock />}
          {pane === "Stem lookup" && <Lookup toast={setToast} />}
          {pane === "Didactics" && <Didactics toast={setToast} />}
          {pane === "Portfolio" && <Portfolio record={record} />}
        </Paper>
      </Stack>
      {mode && (
        <Dialog open onClose={() => switchTo(null)} maxWidth="xs">
          <form key={mode} onSubmit={authenticate}>
            <DialogTitle>{mode}</DialogTitle>
            <DialogContent>
              <TextField name="id" label="Candidate ID" margin="dense" fullWidth />
              {mode === "Register" && <TextField name="email" label="Email" margin="dense" fullWidth />}
              <TextField name="password" label="Password" type="password" margin="dense" fullWidth helperText={mode === "Sign in" && "Demo: intern / rounds1"} />
              {denied && <Alert severity="error">Credentials not recognised.</Alert>}
            </DialogContent>
            <DialogActions><Button onClick={() => switchTo(null)}>Cancel</Button><Button type="submit" variant="contained">{mode}</Button></DialogActions>
          </form>
        </Dialog>
      )}
      <Snackbar open={!!toast} message={toast} autoHideDuration={3500} onClose={(_, why) => why === "timeout" && setToast("")} />
    </Box>
  )
}
