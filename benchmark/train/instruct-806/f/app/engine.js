const GLAZES = [
  { name: 'Canyon', kind: 'audio', about: 'Echo', echo: 0.45 },
  { name: 'Velvet', kind: 'audio', about: 'Low-pass noise softening', smooth: 0.85 },
  { name: 'Hummingbird', kind: 'audio', about: 'Faster, higher pitch', speed: 1.4 },
  { name: 'Ash', kind: 'video', about: 'Black and white', filter: 'grayscale(1)' },
  { name: 'Old Clay', kind: 'video', about: 'Sepia tone', filter: 'sepia(1)' },
  { name: 'Mist', kind: 'video', about: 'Blur', filter: 'blur(5px)' }
]
const PACKS = [
  { name: 'Podcast Lift', kind: 'audio', about: 'Volume boost for speech', gain: 1.8 },
  { name: 'Giant', kind: 'audio', about: 'Slower, deeper voice for games', speed: 0.75 },
  { name: 'Night Watch', kind: 'video', about: 'Inverted colours for inspection', filter: 'invert(1)' }
]

function kilnwave() {
  const files = new Map()
  let player, ticker, run = 0
  return {
    view: 'The Shelf', notice: '', currentId: 1, playing: false, busy: false, position: 0, length: 0, packs: PACKS,
    enabled: JSON.parse(localStorage.kilnwavePacks || '[]'),
    clips: [{ id: 1, name: 'music-box-demo.wav', kind: 'audio', glaze: null }, { id: 2, name: 'red-tram-demo.webm', kind: 'video', glaze: null }],
    get clip() { return this.clips.find(c => c.id === this.currentId) },
    get available() { return [...GLAZES, ...PACKS.filter(p => this.enabled.includes(p.name))].filter(g => g.kind === this.clip.kind) },

    go(view) { this.stop(); this.notice = ''; this.view = view },
    upload(form) {
      const file = form.media.files[0]
      if (!file) return this.notice = 'Choose a file first.'
      const kind = file.type.match(/^(audio|video)\//)?.[1] || (/\.(mp3|wav|ogg|m4a|flac)$/i.test(file.name) ? 'audio' : /\.(mp4|webm|mov|mkv)$/i.test(file.name) ? 'video' : '')
      if (!kind) return this.notice = `${file.name} was refused: the Kiln only takes audio and video files.`
      const id = this.clips.length + 1
      files.set(id, file)
      this.clips.push({ id, name: file.name, kind, glaze: null })
      this.currentId = id
      form.reset()
      this.go('The Shelf')
    },
    apply(glaze) {
      if (this.clip.kind === 'audio') this.stop()
      this.clip.glaze = glaze
    },
    toggle(pack) {
      const on = this.enabled.includes(pack.name)
      this.enabled = on ? this.enabled.filter(n => n !== pack.name) : [...this.enabled, pack.name]
      if (on) this.clips.forEach(c => { if (c.glaze?.name === pack.name) c.glaze = null })
      localStorage.kilnwavePacks = JSON.stringify(this.enabled)
    },
    poster(canvas, clip) {
      if (clip.kind !== 'video') return
      const ctx = canvas.getContext('2d')
      if (!files.has(clip.id)) return demoFrame(ctx, 0)
      ctx.clearRect(0, 0, 480, 270)
      openVideo(files.get(clip.id)).then(v => ctx.drawImage(v, 0, 0, 480, 270), () => this.notice = 'This browser cannot decode that video.')
    },
    async preview() {
      this.stop()
      const mine = run, { id, kind, glaze } = this.clip, file = files.get(id)
      const ctx = document.getElementById('screen').getContext('2d')
      try {
        let media = null, length = 5
        if (kind === 'audio') {
          const channels = await glazeAudio(file, glaze)
          length = channels[0].length / RATE
          media = new Audio(URL.createObjectURL(toWav(channels)))
        } else if (file) {
          media = await openVideo(file)
          length = isFinite(media.duration) ? media.duration : 10
        }
        if (mine !== run) return
        player = media
        if (player) { player.loop = true; player.play().catch(() => {}) }
        this.length = length
        this.playing = true
        const began = Date.now()
        ticker = setInterval(() => {
          this.position = (Date.now() - began) / 1000 % length
          if (kind === 'video') player ? ctx.drawImage(player, 0, 0, 480, 270) : demoFrame(ctx, this.position)
        }, 50)
      } catch { this.notice = 'This browser cannot decode that file.' }
    },
    stop() { run++; clearInterval(ticker); player?.pause(); this.playing = false; this.position = 0 },
    async fire() {
      this.stop()
      const { id, kind, name, glaze } = this.clip
      this.busy = true
      try {
        const blob = kind === 'audio' ? toWav(await glazeAudio(files.get(id), glaze)) : await glazeVideo(files.get(id), glaze)
        const a = document.createElement('a')
        a.href = URL.createObjectURL(blob)
        a.download = name.replace(/\.\w+$/, '') + '-fired.' + (kind === 'audio' ? 'wav' : 'webm')
        a.click()
        this.notice = `Fresh from the Kiln: ${a.download} (${Math.ceil(blob.size / 1024)} KB)`
      } catch { this.notice = 'This browser cannot decode that file.' }
      this.busy = false
    }
  }
}
