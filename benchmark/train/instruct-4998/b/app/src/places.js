export const places = [
  { name: "Central Library", kind: "Culture", street: "2 Quill Street", hours: "9:00-20:00", x: 130, y: 70 },
  { name: "Eastside Clinic", kind: "Health", street: "41 Linden Avenue", hours: "8:00-18:00", x: 480, y: 90 },
  { name: "Market Car Park", kind: "Parking", street: "7 Corn Row", hours: "All day", x: 310, y: 170 },
  { name: "Riverside Pharmacy", kind: "Health", street: "19 Wharf Lane", hours: "8:00-22:00", x: 110, y: 260 },
  { name: "Station Car Park", kind: "Parking", street: "1 Signal Road", hours: "5:00-24:00", x: 500, y: 270 },
];
