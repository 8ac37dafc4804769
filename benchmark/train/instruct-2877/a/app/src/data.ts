export const places = [
  { icon: "🏸", name: "Lantern Badminton Hall", where: "8 Osmanthus Lane", fee: 60, about: "Eight sprung courts with racket hire and showers." },
  { icon: "🏊", name: "Riverbend Pool", where: "41 Ferry Street", fee: 45, about: "Heated 50 m pool with six lanes and a sauna." },
  { icon: "🏀", name: "Hilltop Basketball Court", where: "3 Pagoda Road", fee: 120, about: "Full-size indoor maple court with a scoreboard." },
];
export type Place = (typeof places)[number];
export const times = [
  { id: 1, label: "10:00–11:00" }, { id: 2, label: "12:00–13:00" }, { id: 3, label: "15:00–16:00" },
  { id: 4, label: "18:00–19:00" }, { id: 5, label: "20:00–21:00" },
];
export interface Reservation { place: string; day: string; time: number; phone: string }
export const events = [
  { name: "Lakeside 5K", when: "21 March, 08:00", going: 34 },
  { name: "Sunrise Tai Chi", when: "28 March, 06:30", going: 12 },
  { name: "Doubles Night", when: "3 April, 19:00", going: 18 },
];
export const lessons = [
  { name: "Jumping jack basics", seconds: 45, arms: 70, legs: 22, cues: ["Stand tall", "Jump wide, arms up", "Land softly"] },
  { name: "Shoulder warm-up", seconds: 30, arms: 50, legs: 0, cues: ["Relax your neck", "Raise both arms", "Lower slowly"] },
  { name: "Side-step drill", seconds: 60, arms: 8, legs: 28, cues: ["Bend your knees", "Step out wide", "Keep the rhythm"] },
];
export const gifts = [
  { icon: "🧣", name: "Sports towel", cost: 150 },
  { icon: "🥤", name: "Steel bottle", cost: 320 },
  { icon: "🎒", name: "Gym backpack", cost: 900 },
];
