function picture(sky, ground, robe, portrait) {
  const figure = `<g transform="${portrait ? "translate(160 40) scale(2.4)" : "translate(110 90)"}"><path d="M-26 90Q-28 30 0 28Q28 30 26 90Z" fill="${robe}"/>
    <circle cy="14" r="14" fill="#f0cfb0"/><path d="M-15 13Q-14-6 2-3Q17-3 15 13Q4 2-15 13Z" fill="#222"/></g>`;
  const scenery = portrait ? `<circle cx="160" cy="100" r="95" fill="${ground}"/>`
    : `<circle cx="250" cy="50" r="24" fill="#fff8dc"/><path d="M0 200V140L70 80L150 150L230 100L320 160V200Z" fill="${ground}"/>`;
  return "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200"><rect width="320" height="200" fill="${sky}"/>${scenery}${figure}</svg>`);
}

export const works = [
  { title: "The Lantern Keeper", year: 2025, kind: "TV drama", role: "Shen Yu", about: "A night watchman uncovers a palace conspiracy." },
  { title: "Summer on Platform Nine", year: 2023, kind: "TV drama", role: "Lu Chen", about: "Two commuters keep missing the same train." },
  { title: "Snow Over Jade Pass", year: 2022, kind: "TV drama", role: "General Mo", about: "A young commander holds the last frontier fort." },
  { title: "Paper Boats", year: 2021, kind: "Film", role: "A-Lin", about: "A son returns to his river town after ten years." },
];
export const stills = [
  { caption: "The Lantern Keeper, episode 4", src: picture("#27345c", "#141c36", "#b33") },
  { caption: "Summer on Platform Nine, episode 11", src: picture("#9fd8f0", "#5b9b62", "#fff") },
  { caption: "Snow Over Jade Pass, finale", src: picture("#aebccb", "#f4f7fa", "#345") },
];
export const portraits = [
  { caption: "Spring magazine cover", src: picture("#f6dfe4", "#eab8c4", "#567", true) },
  { caption: "Midnight studio session", src: picture("#20242c", "#46505f", "#ddd", true) },
  { caption: "Autumn in linen", src: picture("#f1dfba", "#d9a85f", "#754", true) },
];
export const seed = {
  me: "",
  members: [{ name: "moonfan", password: "lantern1" }],
  snaps: [{ by: "jadeleaf", caption: "My drawing of General Mo", src: picture("#d7ecec", "#5f9ea0", "#833", true) }],
  threads: [
    { id: 2, by: "jadeleaf", title: "Best scene in the finale?", text: "The gate at dawn gave me chills.", answers: [{ by: "riverkid", text: "The letter, no contest." }] },
    { id: 1, by: "riverkid", title: "Birthday project ideas", text: "Shall we make a fan book this year?", answers: [] },
  ],
};
