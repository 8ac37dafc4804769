import { reactive } from "vue";

export const db = reactive({
  outlets: [
    { id: 1, name: "Ember Grill", address: "14 Foundry Lane", hours: "11:00-22:00" },
    { id: 2, name: "Lotus Noodle Bar", address: "88 Canal Street", hours: "10:00-21:00" },
    { id: 3, name: "Crumb Bakery", address: "3 Market Square", hours: "07:00-16:00" },
  ],
  skus: [
    { outlet: 1, name: "Ember Burger", price: 12 },
    { outlet: 1, name: "Ember Ribs", price: 18.5 },
    { outlet: 1, name: "Charred Corn", price: 4 },
    { outlet: 2, name: "Lotus Ramen", price: 11 },
    { outlet: 2, name: "Pork Dumplings", price: 7 },
    { outlet: 3, name: "Almond Croissant", price: 3.5 },
  ],
  tickets: [
    { no: 501, outlet: 1, lines: "2 x Ember Burger", total: 24, status: "Paid" },
    { no: 502, outlet: 2, lines: "1 x Lotus Ramen, 1 x Pork Dumplings", total: 18, status: "Paid" },
    { no: 503, outlet: 1, lines: "1 x Ember Ribs", total: 18.5, status: "Paid" },
    { no: 504, outlet: 3, lines: "2 x Almond Croissant", total: 7, status: "Unpaid" },
  ],
  reservations: [{ outlet: 1, guest: "Hana Weiss", when: "2026-03-18 19:00", covers: 4 }],
  crew: [
    { outlet: 1, name: "Marco Bell", station: "Line cook" },
    { outlet: 2, name: "Yun Park", station: "Cashier" },
  ],
  tenants: [
    { name: "Ember Hospitality", contact: "Rita Moss" },
    { name: "Canal Foods", contact: "Dev Anand" },
  ],
});
