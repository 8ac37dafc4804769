import { useEffect, useRef, useState } from 'react'

function chimes(ctx) {
  const buffer = ctx.createBuffer(1, 12 * 22050, 22050)
  const out = buffer.getChannelData(0)
  for (let i = 0; i < out.length; i++) {
    const t = i / 22050
    out[i] = 0.3 * Math.sin(2 * Math.PI * [196, 262, 330, 392][Math.floor(t) % 4] * t) * (1 - (t % 1))
  }
  return buffer
}

function wire(ctx, source, effect) {
  if (effect === 'Deep Bass') return source.connect(new BiquadFilterNode(ctx, { type: 'lowshelf', frequency: 250, gain: 9 }))
  if (effect === 'Old Radio') return source.connect(new BiquadFilterNode(ctx, { type: 'bandpass', frequency: 1200 }))
  if (effect === 'Canyon Echo') {
    const delay = new DelayNode(ctx, { delayTime: 0.3 })
    const decay = source.connect(delay).connect(new GainNode(ctx, { gain: 0.4 }))
    decay.connect(delay)
    decay.connect(ctx.destination)
  }
  return source
}

export function AudioMonitor({ clip, effect }) {
  const [playing, setPlaying] = useState(false)
  const [at, setAt] = useState(0)
  const [length, setLength] = useState(0)
  const [trouble, setTrouble] = useState('')

  useEffect(() => {
    if (!playing) return
    const ctx = new AudioContext()
    let timer, cancelled
    const start = (buffer) => {
      if (cancelled) return
      const source = new AudioBufferSourceNode(ctx, { buffer })
      wire(ctx, source, effect?.name).connect(ctx.destination)
      source.start()
      setLength(buffer.duration)
      setAt(0)
      const began = Date.now()
      timer = setInterval(() => {
        const t = (Date.now() - began) / 1000
        setAt(Math.min(t, buffer.duration))
        if (t >= buffer.duration) setPlaying(false)
      }, 100)
    }
    if (!clip.file) start(chimes(ctx))
    else clip.file.arrayBuffer().then((b) => ctx.decodeAudioData(b)).then(start).catch(() => {
      setTrouble('Playback could not start.')
      setPlaying(false)
    })
    return () => { cancelled = true; clearInterval(timer); ctx.close() }
  }, [playing, effect])

  return (
    <div className="strip monitor">
      <button onClick={() => setPlaying(!playing)}>{playing ? 'Hush' : 'Sneak a listen'}</button>
      <progress value={at} max={length || 1} />
      <span>{at.toFixed(1)}s{length > 0 && ` of ${length.toFixed(1)}s`}</span>
      <p>{playing ? `Playing with ${effect?.name ?? 'no effect'}` : trouble}</p>
    </div>
  )
}

export function VideoMonitor({ effect }) {
  const screen = useRef()
  const [frame, setFrame] = useState(0)
  const [rolling, setRolling] = useState(false)
  useEffect(() => {
    if (!rolling) return
    const timer = setInterval(() => setFrame((f) => (f + 1) % 100), 100)
    return () => clearInterval(timer)
  }, [rolling])
  useEffect(() => {
    const g = screen.current.getContext('2d')
    g.fillStyle = '#4aa8ff'; g.fillRect(0, 0, 480, 240)
    g.fillStyle = '#ff5722'; g.beginPath(); g.arc(90 + frame * 3, 140 - frame, 38, 0, 7); g.fill()
    g.fillStyle = '#239b46'; g.fillRect(0, 170, 480, 70)
  }, [frame])
  return (
    <div className="strip monitor">
      <canvas ref={screen} width="480" height="240" style={{ filter: effect?.css }} />
      <button onClick={() => setRolling(!rolling)}>{rolling ? 'Freeze' : 'Sneak a peek'}</button> {(frame / 10).toFixed(1)}s of 10.0s
    </div>
  )
}
