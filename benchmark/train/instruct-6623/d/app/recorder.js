function voiceRecorder() {
  let ctx, tone, gain, analyser, mic, recorder, chunks, timer, since;

  return {
    user: '', username: '', password: '',
    view: 'record', state: 'Ready', ms: 0, levels: [], hasMic: false, fileName: '',
    files: [], nextId: 1,

    get active() {
      return this.state === 'Recording' || this.state === 'Paused';
    },
    clock(ms) {
      const s = Math.floor(ms / 1000);
      return String(Math.floor(s / 60)).padStart(2, '0') + ':' + String(s % 60).padStart(2, '0');
    },
    logIn() {
      this.user = this.username.trim() || 'robin';
      this.password = '';
    },
    logOut() {
      if (this.active) this.stop();
      this.user = '';
    },

    start() {
      ctx = new AudioContext();
      analyser = ctx.createAnalyser();
      const out = ctx.createMediaStreamDestination();
      tone = ctx.createOscillator();
      gain = ctx.createGain();
      tone.connect(gain).connect(analyser).connect(out);
      tone.start();
      this.hasMic = false;
      const session = ctx;
      navigator.mediaDevices?.getUserMedia({ audio: true }).then(stream => {
        if (session !== ctx || !this.active) return stream.getTracks().forEach(t => t.stop());
        mic = stream;
        gain.disconnect();
        ctx.createMediaStreamSource(stream).connect(analyser);
        this.hasMic = true;
      }).catch(() => {});

      const parts = chunks = [];
      recorder = new MediaRecorder(out.stream);
      recorder.ondataavailable = e => parts.push(e.data);
      recorder.start();
      this.ms = 0;
      this.levels = [];
      this.run();
    },
    run() {
      this.state = 'Recording';
      since = Date.now() - this.ms;
      timer = setInterval(() => {
        this.ms = Date.now() - since;
        this.levels = [...this.levels.slice(-62), this.level()];
      }, 100);
    },
    level() {
      if (!this.hasMic) return gain.gain.value = Math.abs(Math.sin(this.ms / 310) * Math.cos(this.ms / 870));
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      return Math.min(1, Math.sqrt(Math.max(0, ...samples)));
    },
    togglePause() {
      if (this.state === 'Paused') {
        recorder.resume();
        return this.run();
      }
      clearInterval(timer);
      recorder.pause();
      this.state = 'Paused';
    },
    stop() {
      clearInterval(timer);
      recorder.stop();
      mic?.getTracks().forEach(t => t.stop());
      ctx.close();
      this.state = 'Stopped';
      this.fileName = 'Recording ' + this.nextId;
    },
    save() {
      if (!this.fileName.trim()) return alert('Please enter a name for the audio file.');
      this.files.push({ id: this.nextId++, name: this.fileName.trim() + '.webm', ms: this.ms, position: 0, blob: new Blob(chunks, { type: 'audio/webm' }) });
      this.state = 'Ready';
      this.ms = 0;
      this.levels = [];
      this.view = 'files';
    },

    playback(file) {
      const player = document.getElementById('player');
      player.src = URL.createObjectURL(file.blob);
      player.ontimeupdate = () => file.position = player.currentTime * 1000;
      player.play();
    },
    download(file) {
      alert('Downloading ' + file.name + '...');
    },
    remove(file) {
      if (confirm('Delete ' + file.name + '?')) this.files = this.files.filter(f => f.id !== file.id);
    }
  };
}
