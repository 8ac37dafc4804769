import { useState } from 'react';
import { Button, Card, Grid, Stack, TextField, Typography } from '@mui/material';
import { databases, money } from './data';

export default function Source({ teas, setTeas }) {
  const [db, setDb] = useState('dockside_warehouse');
  const [linked, setLinked] = useState(null);
  return (
    <Grid container spacing={3}>
      <Grid item xs={12} md={5}>
        <Card sx={{ p: 3 }}>
          <Stack spacing={2}>
            <Typography variant="h6">Straight from the source</Typography>
            <TextField select SelectProps={{ native: true }} label="Database (simulated)" value={db} onChange={(e) => setDb(e.target.value)}>
              {Object.keys(databases).map((name) => <option key={name}>{name}</option>)}
            </TextField>
            <Button variant="contained" onClick={() => setLinked(db)}>Connect and pour</Button>
            {linked && <Button onClick={() => setLinked(null)}>Close the tap</Button>}
          </Stack>
        </Card>
      </Grid>
      <Grid item xs={12} md={7}>
        <Typography mb={2}>{linked ? `Connected to ${linked}: ${databases[linked].length} records retrieved.` : 'Not connected. The cup is empty.'}</Typography>
        {linked && databases[linked].map((row) => {
          const shelved = teas.some((t) => t.id === row.id);
          return (
            <Card key={row.id} sx={{ p: 2, mb: 1.5 }}>
              <Typography fontWeight={700}>{row.name}</Typography>
              <Typography variant="body2">Origin: {row.origin} · Tins: {row.tins} · Price: {money(row.price)}</Typography>
              <Button size="small" disabled={shelved} onClick={() => setTeas([...teas, row])}>{shelved ? 'Already shelved' : 'Bring to the shelf'}</Button>
            </Card>
          );
        })}
      </Grid>
    </Grid>
  );
}
