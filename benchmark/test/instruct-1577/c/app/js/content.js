const CONTENT = {
  works: [
    { title: 'The Lantern Courier', year: 2025, kind: 'Costume drama', role: 'Shen Yu' },
    { title: 'Summer Platform Nine', year: 2023, kind: 'Youth drama', role: 'Lu Xing' },
    { title: 'Snow over Qinghe', year: 2021, kind: 'Fantasy drama', role: 'Bai Lin' }
  ],
  stills: [['The Lantern Courier, ep. 4', 18], ['Summer Platform Nine, ep. 11', 150], ['Snow over Qinghe, finale', 215]],
  shoots: [['Indigo Hour cover shoot', 250], ['Spring linen editorial', 80], ['Rose studio portraits', 335]],
  fanPhotos: [['Fan meeting sketch, by Momo', 290], ['Birthday banner, by Jia', 40]],
  topics: [
    { title: 'Favourite scene in The Lantern Courier?', body: 'The bridge farewell gets me every time.', author: 'Momo', replies: [{ author: 'Jia', text: 'The rooftop chase!' }] },
    { title: 'Ideas for the birthday project', body: 'Shall we make a fan book this year?', author: 'Jia', replies: [] }
  ]
};

function artwork(hue, portrait) {
  const backdrop = portrait
    ? `<circle cx="160" cy="110" r="95" fill="hsl(${hue},60%,88%)"/>`
    : `<circle cx="255" cy="50" r="24" fill="#fff6d5"/><path d="M0 170L70 80l60 65 70-50 120 80v45H0z" fill="hsl(${hue},35%,45%)"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="220"><rect width="320" height="220" fill="hsl(${hue},55%,72%)"/>${backdrop}
    <g transform="${portrait ? '' : `translate(${hue % 90} 88) scale(.6)`}"><path d="M95 220q5-80 65-80t65 80z" fill="hsl(${hue},45%,25%)"/>
    <circle cx="160" cy="100" r="36" fill="#f3d3b8"/><path d="M122 100q-4-48 38-46t38 46q-16-30-48-22-20 4-28 22z" fill="#222"/></g></svg>`;
  return 'data:image/svg+xml,' + encodeURIComponent(svg);
}
