import { useState } from 'react';
import { Avatar, Button, Chip, List, ListItem, ListItemText, Stack, Typography } from '@mui/material';

const POSTS = [
  ['March trade-in trends', 'Flagship values dip by about a tenth after the spring launches, so sell before April.'],
  ['Wipe your handset safely', 'Back up, sign out of cloud services, remove the SIM and run a factory reset.'],
  ['Where old batteries go', 'Our partner plant recovers cobalt and lithium from every device we collect.'],
];

export default function Channel() {
  const [subscribed, setSubscribed] = useState(localStorage.getItem('tradeback:subscribed') === 'yes');

  const toggle = () => {
    localStorage.setItem('tradeback:subscribed', subscribed ? 'no' : 'yes');
    setSubscribed(!subscribed);
  };

  return (
    <>
      <Stack direction="row" spacing={2} alignItems="center">
        <Avatar sx={{ bgcolor: 'primary.main' }}>T</Avatar>
        <Typography sx={{ flex: 1 }} fontWeight={700}>TradeBack Official</Typography>
        {subscribed && <Chip color="primary" label="Subscribed" />}
        <Button variant={subscribed ? 'text' : 'contained'} onClick={toggle}>{subscribed ? 'Unsubscribe' : 'Subscribe'}</Button>
      </Stack>
      {subscribed ? (
        <List>
          {POSTS.map(([title, text]) => (
            <ListItem key={title} divider disableGutters><ListItemText primary={title} secondary={text} /></ListItem>
          ))}
        </List>
      ) : (
        <Typography sx={{ mt: 2 }}>Subscribe to our official channel for market news and selling tips.</Typography>
      )}
    </>
  );
}
