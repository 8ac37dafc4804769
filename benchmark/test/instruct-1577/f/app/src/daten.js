export const werke = [
  { id: 1, titel: 'Der Jadegarten', jahr: 2019, art: 'TV-Drama', rolle: 'Lin Shu', inhalt: 'Ein Gelehrter deckt eine Hofintrige auf.' },
  { id: 2, titel: 'Sommer am Fluss', jahr: 2021, art: 'TV-Drama', rolle: 'Gu Yan', inhalt: 'Vier Freunde retten ihren Ruderverein.' },
  { id: 3, titel: 'Nachtzug nach Norden', jahr: 2023, art: 'Film', rolle: 'Inspektor He', inhalt: 'Ein Diebstahl, zwölf Fahrgäste, eine Nacht.' },
];

export const screenshots = [
  { id: 1, titel: 'Der Jadegarten, Folge 3', bild: '/bilder/jadegarten-03.jpg' },
  { id: 2, titel: 'Der Jadegarten, Folge 18', bild: '/bilder/jadegarten-18.jpg' },
  { id: 3, titel: 'Sommer am Fluss, Folge 7', bild: '/bilder/fluss-07.jpg' },
];

export const shootings = [
  { id: 1, titel: 'Herbstlicht', ort: 'Hangzhou', datum: 'Oktober 2024' },
  { id: 2, titel: 'Stadt in Blau', ort: 'Shanghai', datum: 'Mai 2025' },
];

export const anfang = {
  nutzer: null,
  fotos: [],
  themen: [
    { id: 1, titel: 'Eure Lieblingsrolle?', text: 'Für mich bleibt es Lin Shu.', autor: 'Svenja', antworten: [{ id: 11, autor: 'Jonas', text: 'Ganz klar Gu Yan!' }] },
    { id: 2, titel: 'Fantreffen in Köln', text: 'Wer ist im Mai dabei?', autor: 'Jonas', antworten: [] },
  ],
};
