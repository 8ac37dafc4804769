import { useState } from 'react';
import { Alert, AppBar, Box, Button, Container, Drawer, List, ListItemButton, ListItemText, Paper, Stack, Tab, Tabs, TextField, Typography } from '@mui/material';
import Channel from './Channel';
import Scanner from './Scanner';
import { HANDSETS, WEAR, findHandsets, fullName } from './handsets';

function Lookup({ onPick }) {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [matches, setMatches] = useState(null);

  const submit = (event) => {
    event.preventDefault();
    setMatches(null);
    if (!text.trim()) return setProblem('Type your handset model first.');
    const found = findHandsets(text);
    setProblem(found.length ? '' : `Nothing found for "${text.trim()}". Check the spelling.`);
    if (found.length === 1) onPick(found[0]);
    if (found.length > 1) setMatches(found);
  };

  return (
    <>
      <Stack component="form" direction="row" spacing={1} onSubmit={submit}>
        <TextField fullWidth label="Handset model" placeholder="e.g. iPhone 14" value={text} onChange={(e) => setText(e.target.value)} />
        <Button type="submit" variant="contained" sx={{ flexShrink: 0 }}>Get my quote</Button>
      </Stack>
      {problem && <Alert severity="warning" sx={{ mt: 2 }}>{problem}</Alert>}
      <Typography color="primary" fontWeight={700} sx={{ mt: 3 }}>{matches ? 'Which one is yours?' : 'Handsets we buy'}</Typography>
      <List dense>
        {(matches ?? HANDSETS).map((h) => (
          <ListItemButton key={h.model} divider onClick={() => { setProblem(''); onPick(h); }}><ListItemText primary={fullName(h)} /></ListItemButton>
        ))}
      </List>
    </>
  );
}

export default function TradeBack() {
  const [tab, setTab] = useState(0);
  const [quoted, setQuoted] = useState(null);

  return (
    <Container maxWidth="sm" sx={{ py: 3 }}>
      <Paper sx={{ overflow: 'hidden' }}>
        <AppBar position="static" elevation={0}>
          <Typography variant="h5" component="h1" sx={{ p: 2 }}>TradeBack: what is your old phone worth?</Typography>
          <Tabs value={tab} onChange={(_, next) => { setTab(next); setQuoted(null); }} textColor="inherit" variant="fullWidth" TabIndicatorProps={{ sx: { bgcolor: '#fff' } }}>
            <Tab label="Trade-in value" />
            <Tab label="Scan" />
            <Tab label="Official channel" />
          </Tabs>
        </AppBar>
        <Box sx={{ p: 3 }}>
          {tab === 0 && <Lookup onPick={setQuoted} />}
          {tab === 1 && <Scanner onRead={setQuoted} />}
          {tab === 2 && <Channel />}
        </Box>
      </Paper>
      <Drawer anchor="right" open={Boolean(quoted)} onClose={() => setQuoted(null)}>
        {quoted && (
          <Box sx={{ width: 320, p: 3 }}>
            <Typography variant="overline">Your trade-in quote</Typography>
            <Typography variant="h5" component="h2">{fullName(quoted)}</Typography>
            <Typography variant="h3" color="primary">${quoted.value}</Typography>
            <List>
              {Object.entries(WEAR).map(([wear, share]) => (
                <ListItemText key={wear} primary={`${wear}: $${Math.round(quoted.value * share)}`} />
              ))}
            </List>
            <Button fullWidth variant="contained" onClick={() => setQuoted(null)}>Done</Button>
          </Box>
        )}
      </Drawer>
    </Container>
  );
}
