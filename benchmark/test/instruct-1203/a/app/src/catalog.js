export const catalog = [
  { slug: "arc", name: "Arc Lamp", price: 59, blurb: "Dimmable light with a long reach.", material: "Aluminium", size: "62 cm tall" },
  { slug: "rise", name: "Rise Desk", price: 420, blurb: "Electric sit-stand frame, oak top.", material: "Oak and steel", size: "140 × 70 cm" },
  { slug: "perch", name: "Perch Chair", price: 260, blurb: "Breathable seat with lumbar support.", material: "Mesh", size: "48 cm seat" },
  { slug: "dot", name: "Dot Lamp", price: 32, blurb: "Cordless light that runs for 20 hours.", material: "Recycled plastic", size: "18 cm tall" },
  { slug: "ledge", name: "Ledge Shelf", price: 75, blurb: "Lifts a monitor to eye level.", material: "Walnut", size: "90 × 22 cm" },
  { slug: "hush", name: "Hush Panel", price: 48, blurb: "Clamp-on screen that softens noise.", material: "Wool felt", size: "80 × 45 cm" },
]
