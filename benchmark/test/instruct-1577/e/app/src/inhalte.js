const svg = (innen) => 'data:image/svg+xml,' + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="480" height="270">${innen}</svg>`)
const figur = (x, y, s, farbe) => `<g transform="translate(${x} ${y}) scale(${s})"><path d="M-38 130Q-40 28 0 26Q40 28 38 130Z" fill="${farbe}"/><path d="M-9 27L0 55L9 27Z" fill="#fff"/><ellipse rx="18" ry="23" fill="#f0cfb0"/><path d="M-20 0Q-22-30 2-28Q24-26 19 0Q10-18-20 0" fill="#222"/><circle cx="-7" cy="2" r="2"/><circle cx="7" cy="2" r="2"/><path d="M-5 12Q0 16 5 12" stroke="#a55" fill="none"/></g>`
const szene = (himmel, land, x) => svg(`<rect width="480" height="270" fill="${himmel}"/><circle cx="${480 - x}" cy="70" r="30" fill="#fff6d5"/><path d="M0 200L90 100L190 190L300 115L480 210V270H0Z" fill="${land}"/>${figur(x, 140, 1, '#f4f4f4')}${figur(x + 85, 152, 0.9, '#9b2d3a')}<path d="M0 0H480V18H0ZM0 252H480V270H0Z"/>`)
const portraet = (grund, anzug) => svg(`<rect width="480" height="270" fill="${grund}"/><circle cx="240" cy="130" r="120" fill="#fff" opacity=".35"/>${figur(240, 95, 2.1, anzug)}`)

export const WERKE = [
  { titel: 'Der Mond über Jadeberg', jahr: 2021, art: 'Historienserie', rolle: 'Prinz Lian', text: 'Ein verbannter Prinz kehrt als Heiler an den Hof zurück.', bild: szene('#33477a', '#1d2a4a', 130) },
  { titel: 'Sommer am Fluss', jahr: 2023, art: 'Liebesserie', rolle: 'Chen Mo', text: 'Zwei Schulfreunde retten gemeinsam die alte Fähre.', bild: szene('#a8dcef', '#5c9d62', 290) },
  { titel: 'Die letzte Laterne', jahr: 2025, art: 'Krimiserie', rolle: 'Inspektor Gu', text: 'Ein Fest, ein Diebstahl und nur eine Nacht Zeit.', bild: szene('#e79a63', '#6d3d3d', 170) }
]
export const SHOOTINGS = [
  { titel: 'Frühlingslicht', bild: portraet('#f3c9d4', '#e9e2d0') },
  { titel: 'Mitternachtsblau', bild: portraet('#25355e', '#111') },
  { titel: 'Herbst im Atelier', bild: portraet('#d9a05b', '#5b3a29') }
]
export const START = {
  ich: null,
  konten: [{ name: 'Mila', passwort: 'stern123' }, { name: 'Jonas', passwort: 'komet456' }],
  fotos: [{ id: 1, titel: 'Meine Zeichnung vom Fantreffen', von: 'Jonas', bild: portraet('#9fd0c7', '#35596b') }],
  themen: [
    { id: 1, titel: 'Eure liebste Rolle?', text: 'Für mich bleibt es Prinz Lian.', von: 'Mila', antworten: [{ von: 'Jonas', text: 'Ganz klar Inspektor Gu!' }] },
    { id: 2, titel: 'Serienabend im April', text: 'Wer schaut online mit?', von: 'Jonas', antworten: [] }
  ]
}
