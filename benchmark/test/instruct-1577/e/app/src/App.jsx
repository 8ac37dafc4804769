import { useEffect, useState } from 'react'
import { NavLink, Route, Routes } from 'react-router-dom'
import { Camera, MessageCircle, Sparkles, X } from 'lucide-react'
import { SHOOTINGS, START, WERKE } from './inhalte'
import { Formular, verkleinern } from './formulare'

const MENUE = [['/', 'Seine Werke'], ['/galerie', 'Augenblicke'], ['/fanfotos', 'Fanfotos'], ['/forum', 'Sterngeflüster'], ['/ich', 'Mein Stern']]

const Bildkarte = ({ bild, titel, von }) => (
  <figure className="karte">
    <img src={bild} alt={titel} className="aspect-video w-full object-cover" />
    <figcaption className="p-3">{titel}{von && <small className="block">von {von}</small>}</figcaption>
  </figure>
)

export default function App() {
  const [club, setClub] = useState(() => JSON.parse(localStorage.getItem('sternwarte')) || START)
  const [lade, setLade] = useState(null)
  useEffect(() => { localStorage.setItem('sternwarte', JSON.stringify(club)) }, [club])

  const { ich, konten, fotos, themen } = club
  const aendern = (teil) => setClub((alt) => ({ ...alt, ...teil }))
  const thema = themen.find((t) => t.id === lade)
  const meineThemen = themen.filter((t) => t.von === ich)
  const meineFotos = fotos.filter((f) => f.von === ich)
  const meineAntworten = themen.flatMap((t) => t.antworten.filter((a) => a.von === ich).map((a) => ({ ...a, zu: t.titel })))

  function anmelden({ name, passwort }) {
    const konto = konten.find((k) => k.name.toLowerCase() === name.trim().toLowerCase() && k.passwort === passwort)
    if (!konto) return 'Name oder Passwort stimmt nicht.'
    aendern({ ich: konto.name })
    if (lade === 'login') setLade(null)
  }
  function themaStarten({ titel, text }) {
    if (!titel.trim() || !text.trim()) return 'Bitte Titel und Text ausfüllen.'
    aendern({ themen: [{ id: themen.length + 1, titel, text, von: ich, antworten: [] }, ...themen] })
    setLade(null)
  }
  function antworten({ text }) {
    if (!text.trim()) return 'Bitte schreib erst eine Antwort.'
    aendern({ themen: themen.map((t) => (t === thema ? { ...t, antworten: [...t.antworten, { von: ich, text }] } : t)) })
  }
  async function fotoTeilen({ datei, titel }) {
    if (!datei.size) return 'Bitte wähle ein Foto aus.'
    try {
      const bild = await verkleinern(datei)
      aendern({ fotos: [{ id: fotos.length + 1, titel: titel.trim() || datei.name, von: ich, bild }, ...fotos] })
      setLade(null)
    } catch {
      return 'Diese Datei ist kein Bild.'
    }
  }

  const themenkarte = (t) => (
    <article key={t.id} className="karte p-4">
      <h2>{t.titel}</h2>
      <p>{t.text}</p>
      <p className="my-2 text-sm text-slate-500">von {t.von} · Antworten: {t.antworten.length}</p>
      <button className="knopf" onClick={() => setLade(t.id)}><MessageCircle size={16} /> Mitflüstern</button>
    </article>
  )

  return (
    <>
      <header className="flex flex-wrap items-center gap-5 bg-kadett px-8 py-4 text-white">
        <b className="flex gap-2 text-xl"><Sparkles /> Sternwarte</b>
        <nav className="flex flex-1 flex-wrap gap-1">
          {MENUE.map(([pfad, text]) => <NavLink key={pfad} to={pfad} end className="rounded-full px-3 py-1 aria-[current=page]:bg-kadett-tief">{text}</NavLink>)}
        </nav>
        {ich && <span>Hallo, {ich}</span>}
        <button className="rounded-full bg-white px-4 py-1 text-kadett-tief" onClick={() => (ich ? aendern({ ich: null }) : setLade('login'))}>{ich ? 'Abmelden' : 'Einchecken'}</button>
      </header>
      <main className="mx-auto max-w-6xl p-8">
        <Routes>
          <Route path="/" element={<>
            <h1>Wang Ruichang – hier leuchtet er</h1>
            <p>Alle Rollen unseres Lieblingssterns auf einen Blick (Beispieldaten).</p>
            <div className="raster">{WERKE.map((w) => (
              <article key={w.titel} className="karte">
                <img src={w.bild} alt="" className="w-full" />
                <div className="p-4"><h2>{w.titel}</h2><p className="text-sm">{w.jahr} · {w.art} · als {w.rolle}</p><p className="mt-2">{w.text}</p></div>
              </article>
            ))}</div>
          </>} />
          <Route path="/galerie" element={<>
            <h1>Augenblicke</h1>
            <h2>Screenshots aus den Serien</h2>
            <div id="szenen" className="raster">{WERKE.map((w) => <Bildkarte key={w.titel} {...w} />)}</div>
            <h2>Fotoshootings</h2>
            <div id="shootings" className="raster">{SHOOTINGS.map((s) => <Bildkarte key={s.titel} {...s} />)}</div>
          </>} />
          <Route path="/fanfotos" element={<>
            <h1>Durch eure Linse</h1>
            <button className="knopf" onClick={() => setLade('foto')}><Camera size={16} /> Foto funkeln lassen</button>
            <div className="raster">{fotos.map((f) => <Bildkarte key={f.id} {...f} />)}</div>
          </>} />
          <Route path="/forum" element={<>
            <h1>Sterngeflüster – die Fan-Community</h1>
            <button className="knopf" onClick={() => setLade('thema')}>Neues Thema zünden</button>
            <div className="raster">{themen.map(themenkarte)}</div>
          </>} />
          <Route path="/ich" element={ich ? <>
            <h1>Der Stern von {ich}</h1>
            <h2>Meine Themen: {meineThemen.length}</h2>
            <div className="raster">{meineThemen.map(themenkarte)}</div>
            <h2>Meine Antworten: {meineAntworten.length}</h2>
            <div className="raster">{meineAntworten.map((a, i) => <p key={i} className="karte p-4">{a.text}<small className="block">zu „{a.zu}“</small></p>)}</div>
            <h2>Meine Fotos: {meineFotos.length}</h2>
            <div className="raster">{meineFotos.map((f) => <Bildkarte key={f.id} {...f} />)}</div>
          </> : <button className="knopf" onClick={() => setLade('login')}>Check ein, um deinen Stern zu sehen</button>} />
        </Routes>
      </main>
      {lade && (
        <div className="fixed inset-0 bg-black/30" onClick={() => setLade(null)}>
          <aside className="ml-auto h-full w-96 max-w-full space-y-4 overflow-y-auto break-words border-l-4 border-kadett bg-geist p-6" onClick={(e) => e.stopPropagation()}>
            <button className="float-right" aria-label="Schließen" onClick={() => setLade(null)}><X /></button>
            {thema && <>
              <h2>{thema.titel}</h2>
              <p>{thema.von}: {thema.text}</p>
              {thema.antworten.map((a, i) => <p key={i} className="karte p-3"><b>{a.von}:</b> {a.text}</p>)}
            </>}
            {!ich && (
              <Formular knopf="Rein ins Sternenlicht" senden={anmelden}>
                <h2>Melde dich an</h2>
                <p className="mb-3 text-sm">Probezugang: Mila / stern123</p>
                <label>Fanname<input name="name" className="feld" /></label>
                <label>Passwort<input name="passwort" type="password" className="feld" /></label>
              </Formular>
            )}
            {ich && thema && <Formular knopf="Zurückflüstern" senden={antworten}><label>Deine Antwort<textarea name="text" className="feld" /></label></Formular>}
            {ich && lade === 'thema' && (
              <Formular knopf="Ab in den Himmel" senden={themaStarten}>
                <h2>Dein neues Thema</h2>
                <label>Titel<input name="titel" className="feld" /></label>
                <label>Was liegt dir am Herzen?<textarea name="text" rows={4} className="feld" /></label>
              </Formular>
            )}
            {ich && lade === 'foto' && (
              <Formular knopf="Mit allen teilen" senden={fotoTeilen}>
                <h2>Foto hochladen</h2>
                <label>Dein Foto<input name="datei" type="file" accept="image/*" className="feld" /></label>
                <label>Ein paar Worte dazu<input name="titel" className="feld" /></label>
              </Formular>
            )}
          </aside>
        </div>
      )}
    </>
  )
}
