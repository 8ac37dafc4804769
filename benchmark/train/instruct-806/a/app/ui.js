const kept = JSON.parse(localStorage.dunefx || '{}');
let speaker, voice, ticker, reader;

Vue.createApp({
  data: () => ({
    clips: kept.clips || [
      { id: 1, name: 'Sample chimes.wav', kind: 'audio', fx: [] },
      { id: 2, name: 'Sample harbour.avi', kind: 'video', fx: [] }
    ],
    enabled: kept.enabled || [], custom: kept.custom || [],
    tab: 'Media', drawer: '', notice: '', clip: null, src: '', dry: [],
    time: 0, duration: 0, playing: false, busy: false,
    draft: { name: '', kind: 'video', amount: 120 }, draftError: ''
  }),
  computed: {
    plugins() {
      return PACKS.concat(this.custom.map(c => c.kind === 'video'
        ? { ...c, about: `Hue +${c.amount}°`, css: `hue-rotate(${c.amount}deg)` }
        : { ...c, about: `Delay ${c.amount} ms`, dsp: delay(c.amount) }));
    },
    offered() { return CORE.concat(this.plugins.filter(p => this.enabled.includes(p.name))).filter(e => e.kind === this.clip?.kind); },
    chain() { return this.clip ? this.clip.fx.map(n => this.offered.find(e => e.name === n)) : []; },
    filter() { return this.chain.map(e => e.css).join(' ') || 'none'; },
    wet() { return this.dry.map(ch => this.chain.reduce((x, e) => e.dsp ? e.dsp(x) : x, ch)); },
    bars() {
      const x = this.wet[0] || [], step = Math.floor(x.length / 80);
      return Array.from({ length: 80 }, (_, i) => 1 + 70 * x.slice(i * step, (i + 1) * step).reduce((m, v) => Math.min(1, Math.max(m, v)), 0));
    }
  },
  mounted() {
    Vue.watchEffect(() => { localStorage.dunefx = JSON.stringify({ clips: this.clips, enabled: this.enabled, custom: this.custom }); });
    this.open(this.clips[0], 'Media');
  },
  updated() { this.$refs.canvas?.getContext('2d').drawImage(demoScene(this.time), 0, 0); },
  methods: {
    show(tab) { this.pause(); this.tab = tab; this.notice = ''; },
    async upload(event) {
      const picked = [...event.target.files], notes = [];
      event.target.value = '';
      for (const file of picked) {
        const kind = file.type.match(/^(audio|video)\//)?.[1] || (/\.(mp3|wav|ogg|m4a|flac)$/i.test(file.name) ? 'audio' : /\.(mp4|webm|mov|mkv)$/i.test(file.name) ? 'video' : '');
        if (!kind || !file.size) { notes.push(`${file.name} refused: ${kind ? 'empty file' : 'not audio or video'}.`); continue; }
        const id = Date.now() + Math.random();
        await files('put', file, id);
        this.clips.unshift({ id, name: file.name, kind, fx: [], blob: true });
        notes.push(`${file.name} added.`);
        if (!this.busy) this.open(this.clips[0], 'Media');
      }
      this.notice = notes.join(' ');
    },
    async open(clip, tab = 'Studio') {
      if (this.busy) { this.notice = 'Export in progress.'; return; }
      this.show(tab);
      Object.assign(this, { clip, time: 0, duration: 0, dry: [], src: '' });
      reader = null;
      if (!clip) return;
      if (!clip.blob) {
        if (clip.kind === 'audio') this.dry = [demoTune()];
        this.duration = clip.kind === 'audio' ? 12 : 6;
        return;
      }
      const blob = await files('get', clip.id), src = URL.createObjectURL(blob);
      const dry = await decodeSound(blob), video = clip.kind === 'video' ? await probeVideo(src) : null;
      if (this.clip !== clip) return;
      reader = video;
      Object.assign(this, { dry, src, duration: video ? video.duration : (dry[0]?.length || 0) / RATE });
      if (!this.duration && this.tab === 'Studio') this.notice = 'This browser cannot decode the file.';
    },
    remove(clip) {
      this.clips = this.clips.filter(c => c !== clip);
      files('delete', clip.id);
      if (this.clip === clip) this.open(this.clips[0], 'Media');
    },
    toggle(name) {
      const resume = this.playing, { fx } = this.clip;
      this.pause();
      this.clip.fx = fx.includes(name) ? fx.filter(n => n !== name) : [...fx, name];
      if (resume) this.play();
    },
    play() {
      if (this.time >= this.duration) this.time = 0;
      if (this.clip.kind === 'audio') {
        speaker ||= new AudioContext();
        const buffer = speaker.createBuffer(this.wet.length, this.wet[0].length, RATE);
        this.wet.forEach((ch, i) => buffer.copyToChannel(ch, i));
        voice = new AudioBufferSourceNode(speaker, { buffer });
        voice.connect(speaker.destination);
        voice.start(0, this.time);
      } else if (this.$refs.video) {
        this.$refs.video.currentTime = this.time;
        this.$refs.video.play().catch(() => {});
      }
      const origin = performance.now() - this.time * 1000;
      this.playing = true;
      ticker = setInterval(() => {
        this.time = Math.min(this.duration, (performance.now() - origin) / 1000);
        if (this.time >= this.duration) this.pause();
      }, 50);
    },
    pause() {
      clearInterval(ticker);
      voice?.stop();
      voice = null;
      this.$refs.video?.pause();
      this.playing = false;
    },
    async renderVideo() {
      const { filter, duration, dry } = this, frames = [];
      const width = reader?.videoWidth || 480, height = reader?.videoHeight || 270;
      const c = Object.assign(document.createElement('canvas'), { width, height }), g = c.getContext('2d');
      g.filter = filter;
      for (let i = 0; i < duration * FPS; i++) {
        if (reader) await seek(reader, i / FPS);
        g.drawImage(reader || demoScene(i / FPS), 0, 0);
        frames.push(Uint8Array.from(atob(c.toDataURL('image/jpeg', 0.85).split(',')[1]), s => s.charCodeAt(0)));
      }
      return toAvi(frames, width, height, dry);
    },
    async output() {
      this.pause();
      this.busy = true;
      const audio = this.clip.kind === 'audio', download = this.clip.name.replace(/\.\w+$/, '') + (audio ? '-fx.wav' : '-fx.avi');
      const blob = audio ? toWav(this.wet) : await this.renderVideo();
      Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download }).click();
      this.notice = `Exported ${download} (${Math.ceil(blob.size / 1024)} KB)`;
      this.busy = false;
    },
    switchPlugin(name) {
      if (!this.enabled.includes(name)) return this.enabled.push(name);
      this.clips.forEach(c => { c.fx = c.fx.filter(n => n !== name); });
      this.enabled = this.enabled.filter(n => n !== name);
    },
    addCustom() {
      const { name } = this.draft;
      this.draftError = !name ? 'Name required.' : [...CORE, ...this.plugins].some(e => e.name === name) ? 'Name taken.' : '';
      if (this.draftError) return;
      this.custom.push({ ...this.draft });
      this.enabled.push(name);
      this.draft.name = this.drawer = '';
    }
  }
}).mount('#app');
