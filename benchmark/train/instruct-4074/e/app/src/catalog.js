export const PRODUCTS = [
  { sku: 'TB101', name: 'Linen Summer Shirt', channel: 'Taobao', price: 129, coupon: 30, rate: 12 },
  { sku: 'TM202', name: 'Wireless Earbuds', channel: 'Tmall', price: 299, coupon: 80, rate: 8 },
  { sku: 'JD303', name: 'Mini Rice Cooker', channel: 'JD', price: 199, coupon: 40, rate: 10 },
  { sku: 'PD404', name: 'Wireless Mouse', channel: 'Pinduoduo', price: 59, coupon: 15, rate: 15 },
  { sku: 'TB505', name: 'Ceramic Tea Set', channel: 'Taobao', price: 168, coupon: 48, rate: 20 },
];

export const ACTIVITIES = [
  { title: 'Spring Home Festival', ends: '2026-03-31', offer: 'Coupons of up to ¥48 on kitchen goods.', skus: ['JD303', 'TB505'] },
  { title: 'Digital Week', ends: '2026-03-22', offer: 'Coupons of up to ¥80 on gadgets.', skus: ['TM202', 'PD404'] },
  { title: 'New Season Fashion', ends: '2026-04-15', offer: '¥30 off linen.', skus: ['TB101'] },
];

export const ACCOUNT = {
  orders: [
    { no: 7003, name: 'Linen Summer Shirt', qty: 1, paid: 99, status: 'Awaiting receipt' },
    { no: 7002, name: 'Wireless Mouse', qty: 2, paid: 88, status: 'Awaiting receipt' },
    { no: 7001, name: 'Ceramic Tea Set', qty: 1, paid: 120, status: 'Completed' },
  ],
  transactions: [
    { type: 'Commission', note: 'February promotions', amount: 260 },
    { type: 'Commission', note: 'January promotions', amount: 140 },
    { type: 'Withdrawal', note: 'To Alipay', amount: 100 },
  ],
};
