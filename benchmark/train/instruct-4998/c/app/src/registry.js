export const readRegister = (name) => JSON.parse(localStorage.getItem("alderwick/" + name) || "[]");

export function enter(name, entry) {
  const rows = [entry, ...readRegister(name)];
  localStorage.setItem("alderwick/" + name, JSON.stringify(rows));
  return rows;
}

export const mandatory = (what) => [{ required: true, whitespace: true, message: what + " is mandatory" }];

export const ASSETS = [
  { name: "Northgate Clinic", layer: "Health", address: "4 Tollhouse Road", hours: "08:00–20:00", x: 150, y: 90 },
  { name: "Foundry Hospital", layer: "Health", address: "60 Foundry Way", hours: "24 hours", x: 560, y: 350 },
  { name: "Central Library", layer: "Education", address: "1 Guildhall Square", hours: "09:00–18:00", x: 350, y: 200 },
  { name: "Elm Primary School", layer: "Education", address: "22 Elm Row", hours: "08:30–15:30", x: 130, y: 340 },
  { name: "Quayside Bus Terminus", layer: "Transit", address: "9 Wharf Street", hours: "05:00–24:00", x: 540, y: 110 },
  { name: "Orchard Recycling Depot", layer: "Sanitation", address: "35 Orchard Lane", hours: "07:00–17:00", x: 340, y: 390 },
];
