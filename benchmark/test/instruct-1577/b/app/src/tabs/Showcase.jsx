import { useState } from 'react';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItem, ListItemText, TextField, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { works } from '../content';

export const Pictures = ({ items }) => (
  <List>
    {items.map((p, i) => (
      <ListItem key={i} divider sx={{ gap: 2 }}>
        <img src={p.src} alt={p.caption} width={240} height={150} />
        <ListItemText primary={p.caption} secondary={p.by && `Shared by ${p.by}`} />
      </ListItem>
    ))}
  </List>
);

export function Works() {
  const [kind, setKind] = useState('All');
  const listed = works.filter((w) => kind === 'all' || w.category === kind);
  return (
    <section>
      <ToggleButtonGroup color="primary" size="small" exclusive value={kind} onChange={(_, k) => k && setKind(k)}>
        {['All', 'TV drama', 'Film'].map((k) => <ToggleButton key={k} value={k}>{k}</ToggleButton>)}
      </ToggleButtonGroup>
      <List>{listed.map((w) => <ListItem key={w.title} divider><ListItemText primary={w.title} secondary={`${w.type}, ${w.year}, as ${w.role}`} /></ListItem>)}</List>
      {!listed.length && <Typography>No works in this category.</Typography>}
    </section>
  );
}

export function FanPhotos({ photos, asFan }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="contained" onClick={asFan(() => setOpen(true))}>Upload photo</Button>
      <Pictures items={photos} />
      <Dialog open={open} onClose={() => setOpen(false)}>
        <DialogTitle>Upload and share a photo</DialogTitle>
        <DialogContent>
          <input type="file" accept="image/*" />
          <TextField name="caption" label="Caption" fullWidth margin="normal" />
        </DialogContent>
        <DialogActions><Button onClick={() => setOpen(false)}>Cancel</Button><Button variant="contained">Share</Button></DialogActions>
      </Dialog>
    </>
  );
}
