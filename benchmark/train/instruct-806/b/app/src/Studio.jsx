import { useState } from 'react';
import { Alert, AppBar, Button, Chip, Container, Dialog, DialogActions, DialogTitle, List, ListItemButton, Paper, Stack, Table, TableBody, TableCell, TableHead, TableRow, Toolbar, Typography } from '@mui/material';
import TryOut from './TryOut';
import { pictureFilters, renderPicture, renderSound, soundFilters, toWav } from './engine';

const addOns = [
  { name: 'Negative', kind: 'Movie', about: 'Flips every colour, for music videos', css: 'invert(1)' },
  { name: 'Night lift', kind: 'Movie', about: 'Brightens dark security footage', css: 'brightness(1.6)' },
  { name: 'Backwards', kind: 'Sound', about: 'Plays the sound from end to start', run: (s) => s.slice().reverse() },
];

function Section({ id, title, heads, action, children }) {
  return (
    <Paper id={id} elevation={3} sx={{ p: 3, overflowX: 'auto' }}>
      <Stack direction="row" justifyContent="space-between" mb={2}><Typography variant="h5">{title}</Typography>{action}</Stack>
      <Table size="small">
        <TableHead><TableRow>{heads.map((h) => <TableCell key={h}>{h}</TableCell>)}</TableRow></TableHead>
        <TableBody>{children}</TableBody>
      </Table>
    </Paper>
  );
}

export default function Studio() {
  const [clips, setClips] = useState([
    { id: 0, name: 'sailboat.webm', kind: 'Movie', chain: [] },
    { id: 1, name: 'porch-chimes.wav', kind: 'Sound', chain: [] },
  ]);
  const [enabled, setEnabled] = useState([]);
  const [choosing, setChoosing] = useState(null);
  const [trying, setTrying] = useState(null);
  const [notice, setNotice] = useState(null);
  const [busy, setBusy] = useState(false);

  const filtersFor = (kind) => [...(kind === 'Movie' ? pictureFilters : soundFilters), ...enabled.filter((a) => a.kind === kind)];
  const inUse = (clip) => clip.chain.filter((f) => f.css).map((f) => f.name).join(' + ') || 'None';

  const bringIn = (event) => {
    const file = event.target.files[0];
    event.target.value = '';
    if (!file) return;
    const kind = /^audio/.test(file.type) || /\.(mp3|wav|m4a|flac|ogg)$/i.test(file.name) ? 'Sound'
      : /^video/.test(file.type) || /\.(mp4|webm|mov|mkv)$/i.test(file.name) ? 'Movie' : null;
    if (!kind) return setNotice(['error', `${file.name} is not a sound or movie file.`]);
    setClips([...clips, { id: clips.length, name: file.name, kind, file, url: URL.createObjectURL(file), chain: [] }]);
    setNotice(['success', `${file.name} was added.`]);
  };

  const choose = (...picked) => {
    setClips(clips.map((c) => (c.id === choosing.id ? { ...c, chain: [...new Set([...c.chain, ...picked])] } : c)));
    setChoosing(null);
  };

  const saveCopy = async (clip) => {
    setBusy(true);
    setNotice(['info', `Finishing ${clip.name}…`]);
    try {
      const blob = clip.kind === 'Sound' ? toWav(await renderSound(clip)) : await renderPicture(clip);
      const download = clip.name.replace(/\.\w+$/, '') + (clip.kind === 'Sound' ? '-finished.wav' : '-finished.webm');
      Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download }).click();
      setNotice(['success', `Saved ${download} (${Math.ceil(blob.size / 1024)} KB).`]);
    } catch {
      setNotice(['error', `${clip.name} could not be decoded.`]);
    }
    setBusy(false);
  };

  return (
    <>
      <AppBar position="static" elevation={0}><Toolbar><Typography variant="h5">◐ Dunelight Studio</Typography></Toolbar></AppBar>
      <Container maxWidth="md" sx={{ py: 4 }}>
        <Stack spacing={3}>
          <div>
            <Typography variant="h3">Give any clip its finish</Typography>
            <Typography>Bring in sound or movies, pick a filter, try it out and save the result.</Typography>
          </div>
          {notice && <Alert severity={notice[0]} onClose={() => setNotice(null)}>{notice[1]}</Alert>}
          <Section id="clips" title="Your clips" heads={['File', 'Kind', 'State']}
            action={<Button variant="contained" component="label">Bring in a file<input hidden type="file" onChange={bringIn} /></Button>}>
            {clips.map((c) => (
              <TableRow key={c.id}><TableCell>{c.name}</TableCell><TableCell>{c.kind}</TableCell><TableCell><Chip size="small" color="primary" label="Ready" /></TableCell></TableRow>
            ))}
          </Section>
          <Section id="bench" title="Filters and finishing" heads={['File', 'Filter in use', 'Actions']}>
            {clips.map((c) => (
              <TableRow key={c.id}>
                <TableCell>{c.name}</TableCell>
                <TableCell>{inUse(c)}</TableCell>
                <TableCell>
                  <Button color="secondary" onClick={() => setChoosing(c)}>Pick filter</Button>
                  <Button color="secondary" onClick={() => setTrying(c)}>Try out</Button>
                  <Button variant="contained" size="small" disabled={busy} onClick={() => saveCopy(c)}>Save copy</Button>
                </TableCell>
              </TableRow>
            ))}
          </Section>
          <Section id="addons" title="Add-ons" heads={['Add-on', 'For', 'What it does', 'State']}>
            {addOns.map((a) => (
              <TableRow key={a.name}>
                <TableCell>{a.name}</TableCell><TableCell>{a.kind}</TableCell><TableCell>{a.about}</TableCell>
                <TableCell>{enabled.includes(a) ? <Chip size="small" color="primary" label="On" /> : <Button color="secondary" onClick={() => setEnabled([...enabled, a])}>Turn on</Button>}</TableCell>
              </TableRow>
            ))}
          </Section>
        </Stack>
      </Container>
      {choosing && (
        <Dialog open fullWidth maxWidth="xs" onClose={() => setChoosing(null)}>
          <DialogTitle>Filter for {choosing.name}</DialogTitle>
          <List>{filtersFor(choosing.kind).map((f) => <ListItemButton key={f.name} onClick={() => choose(f)}>{f.name}</ListItemButton>)}</List>
          <DialogActions>
            <Button color="secondary" onClick={() => choose()}>Take filter off</Button>
            <Button color="secondary" onClick={() => setChoosing(null)}>Cancel</Button>
          </DialogActions>
        </Dialog>
      )}
      {trying && <TryOut clip={trying} onClose={() => setTrying(null)} />}
    </>
  );
}
