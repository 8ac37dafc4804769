import { useState } from "react";
import { Button, Drawer, Stack, TextField, Typography } from "@mui/material";

export default function SourceDrawer({ source, onSave, onClose }) {
  const [name, setName] = useState(source.name || "");
  const [url, setUrl] = useState(source.url || "");
  const [note, setNote] = useState(source.note || "");

  return (
    <Drawer anchor="right" open onClose={onClose}>
      <Stack spacing={2} sx={{ width: 340, p: 3 }}>
        <Typography variant="h6">{source.id ? "Edit" : "New"}</Typography>
        <TextField required name="name" label="Name" value={name} onChange={(e) => setName(e.target.value)} />
        <TextField required name="url" label="URL" value={url} onChange={(e) => setUrl(e.target.value)} />
        <TextField name="note" label="Note" value={note} onChange={(e) => setNote(e.target.value)} />
        <Button variant="contained" onClick={() => onSave({ ...source, name, url, note })}>Save</Button>
        <Button onClick={onClose}>Cancel</Button>
      </Stack>
    </Drawer>
  );
}
