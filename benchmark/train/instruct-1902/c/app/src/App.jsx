import { useEffect, useState } from 'react';
import { AppBar, Button, Card, Container, Stack, Tab, Tabs, TextField, Toolbar, Typography } from '@mui/material';
import { houseTeas } from './data';
import Shelf from './Shelf';
import Leaves from './Leaves';
import Source from './Source';

export default function App() {
  const [keeper, setKeeper] = useState(localStorage.getItem('kettle.keeper'));
  const [teas, setTeas] = useState(() => JSON.parse(localStorage.getItem('kettle.teas')) ?? houseTeas);
  const [tab, setTab] = useState(0);
  useEffect(() => { localStorage.setItem('kettle.teas', JSON.stringify(teas)); }, [teas]);

  const enter = (e) => {
    e.preventDefault();
    const form = new FormData(e.currentTarget);
    if (form.get('user').trim() !== 'marigold' || form.get('password') !== 'steep4min') {
      alert('The door stays shut: wrong username or password.');
      return;
    }
    localStorage.setItem('kettle.keeper', 'Marigold Finch');
    setKeeper('Marigold Finch');
  };

  if (!keeper) {
    return (
      <Card sx={{ maxWidth: 380, mx: 'auto', mt: 14, p: 4 }}>
        <Stack component="form" spacing={2} onSubmit={enter}>
          <Typography variant="h5" color="primary">Kettleworks Backroom</Typography>
          <TextField name="user" label="Keeper username" />
          <TextField name="password" label="Password" type="password" />
          <Button type="submit" variant="contained">Step inside</Button>
          <Typography variant="body2">Demo login: marigold / steep4min</Typography>
        </Stack>
      </Card>
    );
  }

  return (
    <>
      <AppBar position="static" elevation={0}>
        <Toolbar sx={{ gap: 2 }}>
          <Typography variant="h6" sx={{ flexGrow: 1 }}>Kettleworks Backroom · Admin</Typography>
          <Typography>{keeper}</Typography>
          <Button color="inherit" onClick={() => { localStorage.removeItem('kettle.keeper'); setKeeper(null); }}>Lock up and leave</Button>
        </Toolbar>
      </AppBar>
      <Container sx={{ pb: 4 }}>
        <Tabs value={tab} onChange={(_, v) => setTab(v)} sx={{ my: 2 }}>
          <Tab label="The Shelf" /><Tab label="Read the Leaves" /><Tab label="Tap a Database" />
        </Tabs>
        {tab === 0 && <Shelf teas={teas} setTeas={setTeas} />}
        {tab === 1 && <Leaves teas={teas} />}
        {tab === 2 && <Source teas={teas} setTeas={setTeas} />}
      </Container>
    </>
  );
}
