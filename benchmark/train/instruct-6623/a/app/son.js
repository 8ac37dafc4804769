const FREQUENCE = 16000

const signal = (i, note = 220) => Math.sin(i * 2 * Math.PI * note / FREQUENCE) * (0.1 + 0.6 * Math.abs(Math.sin(i / 4100) * Math.cos(i / 9700)))

function fabriquerWav(secondes, echantillon) {
  const total = Math.round(secondes * FREQUENCE)
  const v = new DataView(new ArrayBuffer(44 + total * 2))
  for (const [pos, mot] of [[0, 'RIFF'], [8, 'WAVEfmt '], [36, 'data']]) [...mot].forEach((c, k) => v.setUint8(pos + k, c.charCodeAt(0)))
  for (const [pos, n] of [[4, 36 + total * 2], [16, 16], [24, FREQUENCE], [28, FREQUENCE * 2], [40, total * 2]]) v.setUint32(pos, n, true)
  for (const [pos, n] of [[20, 1], [22, 1], [32, 2], [34, 16]]) v.setUint16(pos, n, true)
  for (let i = 0; i < total; i++) v.setInt16(44 + i * 2, Math.max(-1, Math.min(1, echantillon(i))) * 32767, true)
  return v.buffer
}

async function ouvrirMicro(recevoir) {
  const flux = await navigator.mediaDevices.getUserMedia({ audio: true })
  const contexte = new AudioContext({ sampleRate: FREQUENCE })
  const capteur = contexte.createScriptProcessor(1024, 1, 1)
  capteur.onaudioprocess = e => recevoir(e.inputBuffer.getChannelData(0))
  contexte.createMediaStreamSource(flux).connect(capteur).connect(contexte.destination)
  return () => { flux.getTracks().forEach(p => p.stop()); contexte.close() }
}

const base = new Promise(ok => {
  const demande = indexedDB.open('voix-amande')
  demande.onupgradeneeded = () => demande.result.createObjectStore('fichiers', { keyPath: 'id' })
  demande.onsuccess = () => ok(demande.result)
})

async function transaction(action) {
  const t = (await base).transaction('fichiers', 'readwrite')
  const demande = action(t.objectStore('fichiers'))
  return new Promise(ok => { t.oncomplete = () => ok(demande.result) })
}
