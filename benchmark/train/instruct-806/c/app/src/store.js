import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const EFFECTS = {
  audio: [
    { name: 'Canyon Echo', note: 'adds a repeating echo' },
    { name: 'Deep Bass', note: 'boosts the low end' },
    { name: 'Old Radio', note: 'keeps only the middle band' },
  ],
  video: [
    { name: 'Noir', note: 'black and white', css: 'grayscale(1)' },
    { name: 'Heirloom', note: 'sepia tone', css: 'sepia(1)' },
    { name: 'Daydream', note: 'soft blur', css: 'blur(5px)' },
    { name: 'Negative', note: 'inverted colours', css: 'invert(1)' },
  ],
}

export const useForge = create(persist((set) => ({
  clips: [
    { id: 'chimes', name: 'demo-chimes.wav', kind: 'audio', ready: true },
    { id: 'sunrise', name: 'demo-sunrise.mp4', kind: 'video', ready: true },
  ],
  current: 'chimes',
  applied: {},
  addons: [],
  choose: (current) => set({ current }),
  apply: (id, effect) => set((s) => ({ applied: { ...s.applied, [id]: effect } })),
  toggleAddon: (name) => set((s) => ({ addons: s.addons.includes(name) ? s.addons.filter((a) => a !== name) : [...s.addons, name] })),
  ingest: (file) => {
    const id = 'c' + Math.random().toString(36).slice(2)
    const kind = file.type.startsWith('video') ? 'video' : 'audio'
    set((s) => ({ clips: [...s.clips, { id, name: file.name, kind, file, ready: kind === 'audio' }] }))
    if (kind === 'audio') return set({ current: id })
    const probe = document.createElement('video')
    probe.onloadedmetadata = () => set((s) => ({ clips: s.clips.map((c) => (c.id === id ? { ...c, ready: true } : c)) }))
    probe.source = URL.createObjectURL(file)
  },
}), { name: 'fluxforge', partialize: ({ applied, addons }) => ({ applied, addons }) }))
