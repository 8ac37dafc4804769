import { useEffect, useRef, useState } from 'react';
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, LinearProgress, Typography } from '@mui/material';
import { RATE, cssFor, paintBeach, renderSound, toWav } from './engine';

export default function TryOut({ clip, onClose }) {
  const canvas = useRef();
  const [time, setTime] = useState(0);
  const [sound, setSound] = useState(null);
  const [playing, setPlaying] = useState(false);
  const [broken, setBroken] = useState(false);
  const length = sound ? sound.length : 3;
  const look = { width: '100%', borderRadius: 12, filter: cssFor(clip) };

  useEffect(() => {
    if (clip.kind !== 'Sound') return;
    renderSound(clip).then((s) => setSound({ player: new Audio(URL.createObjectURL(toWav(s))), length: s.length / RATE }), () => setBroken(true));
  }, [clip]);
  useEffect(() => {
    if (!playing) return;
    const from = time >= length ? 0 : time;
    const began = Date.now();
    if (sound) { sound.player.currentTime = from; sound.player.play().catch(() => {}); }
    const timer = setInterval(() => {
      const now = Math.min(length, from + (Date.now() - began) / 1000);
      setTime(now);
      if (now >= length) setPlaying(false);
    }, 100);
    return () => { clearInterval(timer); sound?.player.pause(); };
  }, [playing]);
  useEffect(() => { if (canvas.current) paintBeach(canvas.current.getContext('2d'), time); }, [time]);

  const native = clip.kind === 'Movie' && clip.file;
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>Trying out {clip.name}</DialogTitle>
      <DialogContent>
        {broken && <Alert severity="error">This browser cannot decode that file.</Alert>}
        {native && <video src={clip.url} controls style={look} onError={() => setBroken(true)} />}
        {clip.kind === 'Movie' && !native && <canvas width={480} height={270} style={look} ref={(el) => { canvas.current = el; if (el) paintBeach(el.getContext('2d'), time); }} />}
        {!native && <>
          <LinearProgress color="secondary" variant="determinate" value={(time / length) * 100} sx={{ my: 2, height: 10, borderRadius: 5 }} />
          <Typography>{playing ? 'Playing' : 'Stopped'} · {Math.floor(time)} s of {Math.round(length)} s</Typography>
        </>}
      </DialogContent>
      <DialogActions>
        <Button color="secondary" onClick={onClose}>Close</Button>
        {!native && <Button variant="contained" disabled={clip.kind === 'Sound' && !sound} onClick={() => setPlaying(!playing)}>{playing ? 'Pause' : 'Play'}</Button>}
      </DialogActions>
    </Dialog>
  );
}
