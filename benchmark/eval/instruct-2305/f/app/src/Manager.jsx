import { useState } from "react";
import {
  AppBar, Box, Button, Chip, Container, IconButton, List, ListItem, ListItemText, Paper, Snackbar, Toolbar, Typography,
} from "@mui/material";
import DeleteIcon from "@mui/icons-material/Delete";
import EditIcon from "@mui/icons-material/Edit";
import SwapHorizIcon from "@mui/icons-material/SwapHoriz";
import SourceDrawer from "./SourceDrawer";

const SOURCES = [
  { id: 1, name: "Mainline", url: "https://repo.mainline.example", note: "Upstream index", status: "Online", ping: 182, active: true },
  { id: 2, name: "Baltic", url: "https://baltic.example/composer", note: "EU mirror", status: "Online", ping: 46 },
  { id: 3, name: "Pacifica", url: "https://php.pacifica.example", note: "Asia mirror", status: "Slow", ping: 730 },
  { id: 4, name: "Workshop", url: "https://satis.workshop.example", note: "Private packages", status: "Online", ping: 12 },
];

export default function Manager() {
  const [sources, setSources] = useState(SOURCES);
  const [current, setCurrent] = useState(SOURCES[0]);
  const [draft, setDraft] = useState(null);
  const [notice, setNotice] = useState("");

  const handleSave = (source) => {
    if (source.id) {
      setSources(sources.map((s) => (s.id === source.id ? source : s)));
    } else {
      const id = Math.max(...sources.map((s) => s.id)) + 1;
      setSources([...sources, { ...source, id, status: "Online", ping: 60 + id * 7 }]);
    }
    setDraft(null);
    setNotice("Saved");
  };

  const handleUse = (source) => {
    setSources(sources.map((s) => (s.id === source.id ? { ...s, active: true } : s)));
    setCurrent(source);
    setNotice(`Using ${source.name}`);
  };

  const handleDelete = (source) => {
    if (source.id === current.id) {
      setNotice("In use. Switch first.");
      return;
    }
    setSources(sources.filter((s) => s.id !== source.id));
    setNotice("Deleted");
  };

  return (
    <>
      <AppBar position="static" elevation={0}>
        <Toolbar>
          <Typography variant="h6" component="h1">Composer Registry Manager</Typography>
        </Toolbar>
      </AppBar>
      <Container maxWidth="md" sx={{ py: 3 }}>
        <Paper id="current" component="section" variant="outlined" sx={{ p: 2, mb: 3 }}>
          <Typography variant="h6" color="primary">Current</Typography>
          <Typography>Name: {current.name}</Typography>
          <Typography>URL: {current.url}</Typography>
          <Typography>Note: {current.note || "-"}</Typography>
          <Typography>Status: {current.status}, {current.ping} ms</Typography>
        </Paper>

        <Paper component="section" variant="outlined" sx={{ p: 2, mb: 3 }}>
          <Box display="flex" justifyContent="space-between">
            <Typography variant="h6" color="primary">Sources ({sources.length})</Typography>
            <Button variant="contained" onClick={() => setDraft({})}>Add</Button>
          </Box>
          <List>
            {sources.map((s) => (
              <ListItem key={s.id} disableGutters>
                <ListItemText primary={s.name} secondary={[s.url, s.note].filter(Boolean).join(" · ")} />
                {s.active && <Chip label="Current" color="primary" size="small" />}
                <IconButton color="primary" title="Use" onClick={() => handleUse(s)}><SwapHorizIcon /></IconButton>
                <IconButton color="primary" title="Edit" onClick={() => setDraft(s)}><EditIcon /></IconButton>
                <IconButton color="primary" title="Delete" onClick={() => handleDelete(s)}><DeleteIcon /></IconButton>
              </ListItem>
            ))}
          </List>
        </Paper>

        <Paper component="section" variant="outlined" sx={{ p: 2 }}>
          <Typography variant="h6" color="primary">CLI</Typography>
          <code>composer config -g repo.packagist composer {current.url}</code>
        </Paper>
      </Container>
      {draft && <SourceDrawer source={draft} onSave={handleSave} onClose={() => setDraft(null)} />}
      <Snackbar key={notice} open={!!notice} message={notice} autoHideDuration={3000} onClose={(_, reason) => reason !== "clickaway" && setNotice("")} />
    </>
  );
}
