import { useState } from 'react';
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItem, ListItemText, TextField } from '@mui/material';

export default function Community({ fan, asFan, topics, setTopics }) {
  const [starting, setStarting] = useState(false);
  const [replyTo, setReplyTo] = useState(null);
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  const [warning, setWarning] = useState('');
  const close = () => { setStarting(false); setReplyTo(null); setTitle(''); setText(''); setWarning(''); };

  const postTopic = () => {
    if (!title.trim() || !text.trim()) return setWarning('A topic needs a title and some text.');
    topics.concat({ id: Date.now(), title, body: text, by: fan, replies: [] });
    setTopics([...topics]);
    close();
  };
  const postReply = () => {
    if (!text.trim()) return setWarning('A reply cannot be empty.');
    setTopics(topics.map((t) => (t.id === replyTo.id ? { ...t, replies: [...t.replies, { by: fan, text }] } : t)));
    close();
  };

  return (
    <>
      <Button variant="contained" onClick={asFan(() => setStarting(true))}>Start a topic</Button>
      {topics.map((t) => (
        <List key={t.id} className="topic" sx={{ borderBottom: 1, borderColor: 'primary.main' }}>
          <ListItem secondaryAction={<Button variant="outlined" onClick={asFan(() => setReplyTo(t))}>Reply</Button>}>
            <ListItemText primary={<b>{t.title}</b>} secondary={`${t.by}: ${t.body}`} />
          </ListItem>
          {t.replies.map((r, i) => <ListItem key={i} className="reply" sx={{ pl: 5 }}>{r.by}: {r.text}</ListItem>)}
        </List>
      ))}
      {(starting || replyTo) && (
        <Dialog open fullWidth onClose={close}>
          <DialogTitle>{starting ? 'Start a topic' : `Reply to “${replyTo.title}”`}</DialogTitle>
          <DialogContent>
            {starting && <TextField name="title" label="Topic title" fullWidth margin="dense" value={title} onChange={(e) => setTitle(e.target.value)} />}
            <TextField name="text" label={starting ? 'Text' : 'Your reply'} fullWidth multiline rows={3} margin="dense" value={text} onChange={(e) => setText(e.target.value)} />
            {warning && <Alert severity="error">{warning}</Alert>}
          </DialogContent>
          <DialogActions><Button onClick={close}>Cancel</Button><Button variant="contained" onClick={starting ? postTopic : postReply}>Post</Button></DialogActions>
        </Dialog>
      )}
    </>
  );
}
