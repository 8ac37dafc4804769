export function still(sky, land, coat) {
  return 'data:image/svg+xml,' + encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="150"><rect width="240" height="150" fill="${sky}"/><circle cx="195" cy="34" r="17" fill="#fff6d8"/><path d="M0 120 55 62l50 48 62-36 73 50v26H0z" fill="${land}"/><path d="M88 150q2-58 32-58t32 58z" fill="${coat}"/><circle cx="120" cy="74" r="17" fill="#f2d2b6"/><path d="M102 73q18-36 36 0-18-13-36 0" fill="#222"/></svg>`);
}

export const works = [
  { title: 'Lanterns over Qingzhou', type: 'TV drama', year: 2022, role: 'Shen Yu' },
  { title: 'The Ninth Ferry', type: 'TV drama', year: 2023, role: 'Captain Lu' },
  { title: 'Paper Kites', type: 'Film', year: 2025, role: 'A-Chen' },
];
export const screenshots = [
  { caption: 'Lanterns over Qingzhou, episode 3', src: still('#27365e', '#151d38', '#b33') },
  { caption: 'Lanterns over Qingzhou, episode 18', src: still('#e9a86b', '#7b4b32', '#eee') },
  { caption: 'The Ninth Ferry, finale', src: still('#a9c9d6', '#4a7383', '#234') },
];
export const shoots = [
  { caption: 'Spring magazine cover', src: still('#f8dfe6', '#9cc79a', '#fff') },
  { caption: 'Winter coat editorial', src: still('#cfd8e3', '#fafafa', '#8a6a48') },
];
export const seedPhotos = [{ caption: 'Fan meeting in Hangzhou', by: 'Peony', src: still('#6b4d8f', '#32224a', '#111') }];
export const seedTopics = [
  { id: 1, title: 'Best scene in The Ninth Ferry?', body: 'Mine is the storm at the pier.', by: 'Peony', replies: [{ by: 'Juniper', text: 'The farewell letter!' }] },
  { id: 2, title: 'Birthday project ideas', body: 'Shall we make a photo book?', by: 'Juniper', replies: [] },
];
