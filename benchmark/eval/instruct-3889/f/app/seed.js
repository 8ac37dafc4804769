var MERCHANTS = [
  { name: 'Ember Foods Ltd', contact: 'Nora Pike', phone: '555-0141' },
  { name: 'Lotus Table Group', contact: 'Wen Hao', phone: '555-0177' }
];

var db = JSON.parse(localStorage.getItem('hearthside')) || {
  user: null,
  store: 0,
  merchants: MERCHANTS.slice(),
  stores: [
    { name: 'Ember Grill', merchant: 'Ember Foods Ltd', address: '12 Foundry Lane, Old Town', hours: '11:00-22:00', cart: {},
      menu: [{ name: 'Smoked Burger', price: 12 }, { name: 'Charred Corn', price: 4.5 }, { name: 'Iced Tea', price: 3 }],
      staff: [{ name: 'Leo Marsh', role: 'Manager' }] },
    { name: 'Lotus Noodles', merchant: 'Lotus Table Group', address: '88 Canal Street, Riverside', hours: '10:00-21:00', cart: {},
      menu: [{ name: 'Beef Ramen', price: 11 }, { name: 'Pork Dumplings', price: 6.5 }, { name: 'Jasmine Pot', price: 4 }],
      staff: [{ name: 'Mei Tan', role: 'Cashier' }] }
  ],
  orders: [{ no: 101, store: 0, items: '2 × Smoked Burger', total: 24, paid: true, method: 'Card', settled: false }],
  bookings: []
};
