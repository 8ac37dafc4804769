import { useEffect, useState } from 'react';
import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { HANDSETS } from './handsets';

const SAMPLES = [HANDSETS[2], HANDSETS[4], HANDSETS[6]];

function Code({ seed }) {
  const dots = [];
  for (let y = 0; y < 21; y++) {
    for (let x = 0; x < 21; x++) {
      const corner = [[3, 3], [17, 3], [3, 17]].map(([cx, cy]) => Math.max(Math.abs(x - cx), Math.abs(y - cy))).find((d) => d <= 4);
      const dark = corner === undefined ? Math.sin(x * 12.9 + y * y * 7.3 + seed) > 0 : corner !== 2 && corner !== 4;
      if (dark) dots.push(`M${x} ${y}h1v1h-1z`);
    }
  }
  return <svg viewBox="-2 -2 25 25" width="190" height="190" style={{ background: '#fff' }}><path d={dots.join('')} /></svg>;
}

export default function Scanner({ onRead }) {
  const [sample, setSample] = useState(0);
  const [reading, setReading] = useState(false);

  useEffect(() => {
    if (!reading) return undefined;
    const timer = setTimeout(() => {
      setReading(false);
      onRead(SAMPLES[sample]);
    }, 700);
    return () => clearTimeout(timer);
  }, [reading]);

  return (
    <Stack spacing={2} alignItems="center">
      <Typography>Hold your handset's QR code in the frame. This demo reads sample codes.</Typography>
      <Box sx={{ border: 4, borderColor: 'primary.main', p: 1, lineHeight: 0 }}><Code seed={sample} /></Box>
      <Typography variant="caption">Sample code {sample + 1} of {SAMPLES.length}</Typography>
      {reading && <LinearProgress sx={{ width: 200 }} />}
      <Stack direction="row" spacing={1}>
        <Button variant="contained" disabled={reading} onClick={() => setReading(true)}>Read the code</Button>
        <Button disabled={reading} onClick={() => setSample((sample + 1) % SAMPLES.length)}>Next sample</Button>
      </Stack>
    </Stack>
  );
}
