import { useState } from 'react'

export function Formular({ knopf, senden, children }) {
  const [fehler, setFehler] = useState('')
  async function abschicken(e) {
    e.preventDefault()
    const form = e.currentTarget
    const problem = await senden(Object.fromEntries(new FormData(form)))
    setFehler(problem || '')
    if (!problem) form.reset()
  }
  return (
    <form onSubmit={abschicken}>
      {children}
      {fehler && <p className="mb-3 text-red-700">{fehler}</p>}
      <button className="knopf">{knopf}</button>
    </form>
  )
}

export async function verkleinern(datei) {
  const bild = new Image()
  bild.src = URL.createObjectURL(datei)
  await bild.decode()
  const faktor = Math.min(1, 640 / Math.max(bild.width, bild.height))
  const leinwand = document.createElement('canvas')
  leinwand.width = Math.ceil(bild.width * faktor)
  leinwand.height = Math.ceil(bild.height * faktor)
  leinwand.getContext('2d').drawImage(bild, 0, 0, leinwand.width, leinwand.height)
  return leinwand.toDataURL('image/webp', 0.85)
}
