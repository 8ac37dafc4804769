import { useState } from 'react';
import { Alert, AppBar, Button, Container, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItem, ListItemText, Tab, Tabs, TextField, Toolbar, Typography } from '@mui/material';
import { screenshots, seedPhotos, seedTopics, shoots } from './content';
import { FanPhotos, Pictures, Works } from './tabs/Showcase';
import Community from './tabs/Community';

export default function App() {
  const [fan, setFan] = useState(localStorage.getItem('wrcFan'));
  const [tab, setTab] = useState(0);
  const [loginOpen, setLoginOpen] = useState(false);
  const [refused, setRefused] = useState(false);
  const [topics, setTopics] = useState(seedTopics);
  const [photos, setPhotos] = useState(seedPhotos);

  const logIn = (e) => {
    e.preventDefault();
    const ok = e.target.username.value.trim().toLowerCase() === 'starling' && e.target.password.value === 'ruichang';
    setRefused(!ok);
    if (!ok) return;
    localStorage.setItem('wrcFan', 'Starling');
    setFan('Starling');
    setLoginOpen(false);
  };
  const logOut = () => { localStorage.removeItem('wrcFan'); setFan(null); };
  const asFan = (action) => () => (fan ? action() : setLoginOpen(true));
  const myReplies = topics.flatMap((t) => t.replies.filter((r) => r.by === fan).map((r) => ({ ...r, topic: t.title })));
  const myPhotos = photos.filter((p) => p.by === fan);

  return (
    <>
      <AppBar position="static">
        <Toolbar>
          <Typography variant="h6" sx={{ flex: 1 }}>Wang Ruichang Fan Platform</Typography>
          {fan && <Typography mr={2}>Logged in as {fan}</Typography>}
          <Button color="inherit" onClick={fan ? logOut : () => setLoginOpen(true)}>{fan ? 'Log out' : 'Log in'}</Button>
        </Toolbar>
      </AppBar>
      <Container>
        <Tabs value={tab} onChange={(_, v) => setTab(v)} variant="scrollable" sx={{ mb: 2 }}>
          {['TV drama screenshots', 'Photo shoots', 'Work list', 'Fan photos', 'Fan community', 'Personal page'].map((t) => <Tab key={t} label={t} />)}
        </Tabs>
        {tab === 0 && <Pictures items={screenshots} />}
        {tab === 1 && <Pictures items={shoots} />}
        {tab === 2 && <Works />}
        {tab === 3 && <FanPhotos photos={photos} asFan={asFan} onShare={(p) => setPhotos([{ ...p, by: fan }, ...photos])} />}
        {tab === 4 && <Community fan={fan} asFan={asFan} topics={topics} setTopics={setTopics} />}
        {tab === 5 && (!fan ? <Typography>Log in to see your personal page.</Typography> : (
          <section>
            <Typography variant="h5">{fan}</Typography>
            <Typography>Topics: {topics.filter((t) => t.by === fan).length} · Replies: {myReplies.length} · Photos: {myPhotos.length}</Typography>
            <List>{myReplies.map((r, i) => <ListItem key={i} divider><ListItemText primary={r.text} secondary={`Reply in ${r.topic}`} /></ListItem>)}</List>
            <Pictures items={myPhotos} />
          </section>
        ))}
      </Container>
      <Dialog open={loginOpen} onClose={() => setLoginOpen(false)}>
        <form onSubmit={logIn}>
          <DialogTitle>Log in</DialogTitle>
          <DialogContent>
            <TextField name="username" label="Username" fullWidth margin="dense" />
            <TextField name="password" label="Password" type="password" fullWidth margin="dense" helperText="Demo: starling / ruichang" />
            {refused && <Alert severity="error">Wrong username or password.</Alert>}
          </DialogContent>
          <DialogActions><Button onClick={() => setLoginOpen(false)}>Cancel</Button><Button type="submit" variant="contained">Log in</Button></DialogActions>
        </form>
      </Dialog>
    </>
  );
}
