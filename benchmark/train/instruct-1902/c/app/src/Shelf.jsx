import { useState } from 'react';
import { Button, Card, CardActionArea, Grid, Stack, TextField, Typography } from '@mui/material';
import { money } from './data';

const blank = { name: '', origin: '', tins: '', price: '' };

export default function Shelf({ teas, setTeas }) {
  const [draft, setDraft] = useState(teas[0] ?? blank);
  const [query, setQuery] = useState('');
  const current = teas.find((t) => t.id === draft.id);
  const shown = teas.filter((t) => `${t.name} ${t.origin}`.toLowerCase().includes(query.trim().toLowerCase()));
  const change = (e) => setDraft({ ...draft, [e.target.name]: e.target.value });

  const save = (e) => {
    e.preventDefault();
    if (!draft.name.trim() || !draft.origin.trim() || draft.tins === '' || draft.price === '') return alert('Not ready to pour: name, origin, tins and price are all required.');
    const tea = { id: draft.id ?? crypto.randomUUID(), name: draft.name.trim(), origin: draft.origin.trim(), tins: Number(draft.tins), price: Number(draft.price) };
    if (!Number.isInteger(tea.tins) || tea.tins < 0 || tea.price < 0) return alert('Tins must be a whole number, and nothing can be negative.');
    setTeas(current ? teas.map((t) => (t.id === tea.id ? tea : t)) : [...teas, tea]);
    setDraft(tea);
    setQuery('');
    alert(`${tea.name} is saved on the shelf.`);
  };

  const remove = () => {
    if (!confirm(`Delete ${current.name} for good?`)) return;
    setTeas(teas.filter((t) => t.id !== current.id));
    setDraft(blank);
  };

  return (
    <Grid container spacing={3}>
      <Grid item xs={12} md={5}>
        <Stack spacing={1.5}>
          <Button variant="contained" onClick={() => setDraft(blank)}>+ Shelve a new tea</Button>
          <TextField label="Sniff out a tea" value={query} onChange={(e) => setQuery(e.target.value)} />
          {shown.map((t) => (
            <Card key={t.id} sx={t.id === draft.id ? { bgcolor: 'primary.main', color: '#fff' } : undefined}>
              <CardActionArea sx={{ p: 2 }} onClick={() => setDraft(t)}>
                <Typography fontWeight={700}>{t.name}</Typography>
                <Typography variant="body2">Origin: {t.origin} · Tins: {t.tins} · Price: {money(t.price)}</Typography>
              </CardActionArea>
            </Card>
          ))}
          {shown.length === 0 && <Typography>Nothing on this shelf.</Typography>}
        </Stack>
      </Grid>
      <Grid item xs={12} md={7}>
        <Card sx={{ p: 3 }}>
          <Stack component="form" noValidate spacing={2} onSubmit={save}>
            <Typography variant="h6">{current ? `Fine-tune ${current.name}` : 'A fresh leaf'}</Typography>
            <TextField required name="name" label="Tea name" value={draft.name} onChange={change} />
            <TextField required name="origin" label="Origin" value={draft.origin} onChange={change} />
            <TextField required name="tins" type="number" label="Tins on hand" value={draft.tins} onChange={change} />
            <TextField required name="price" type="number" label="Price per tin ($)" value={draft.price} onChange={change} />
            <Stack direction="row" spacing={2}>
              <Button type="submit" variant="contained">Seal the tin</Button>
              {current && <Button variant="outlined" onClick={remove}>Toss it out</Button>}
            </Stack>
          </Stack>
        </Card>
      </Grid>
    </Grid>
  );
}
