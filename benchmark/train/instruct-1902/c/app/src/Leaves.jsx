import { Box, Card, LinearProgress, Stack, Typography } from '@mui/material';
import { money } from './data';

export default function Leaves({ teas }) {
  const tins = teas.reduce((sum, t) => sum + t.tins, 0);
  const worth = teas.reduce((sum, t) => sum + t.tins * t.price, 0);
  const origins = new Map();
  teas.forEach((t) => origins.set(t.origin, (origins.get(t.origin) ?? 0) + t.tins));
  return (
    <Stack spacing={3}>
      <Typography variant="h6">What the leaves say: shelf analysis</Typography>
      <Stack direction="row" spacing={2}>
        {[['Teas shelved', teas.length], ['Total tins', tins], ['Shelf worth', money(worth)]].map(([label, value]) => (
          <Card key={label} sx={{ p: 3, flex: 1 }}><Typography>{label}</Typography><Typography variant="h4" color="primary">{value}</Typography></Card>
        ))}
      </Stack>
      <Card sx={{ p: 3 }}>
        <Typography fontWeight={700}>Tins by origin</Typography>
        {[...origins].map(([origin, n]) => (
          <Box key={origin} mt={2}>
            <Typography>{origin}: {n} tins</Typography>
            <LinearProgress variant="determinate" value={tins ? (n / tins) * 100 : 0} sx={{ height: 14, borderRadius: 1 }} />
          </Box>
        ))}
      </Card>
    </Stack>
  );
}
