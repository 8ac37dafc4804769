const PHONES = [
    { brand: 'Apple', model: 'iPhone 13', value: 260 },
    { brand: 'Apple', model: 'iPhone 14', value: 340 },
    { brand: 'Apple', model: 'iPhone 15 Pro', value: 580 },
    { brand: 'Samsung', model: 'Galaxy S23', value: 300 },
    { brand: 'Google', model: 'Pixel 8', value: 240 },
    { brand: 'Huawei', model: 'Mate 60', value: 380 },
    { brand: 'Xiaomi', model: 'Redmi Note 12', value: 80 }
];
const SHAPES = [['Box fresh', 1], ['Well loved', 0.75], ['Battle scarred', 0.4]];
const POSTS = [
    ['14 Mar', 'Spring bump', 'Flagship prices hold steady until the April launches.'],
    ['9 Mar', 'Wipe before you wave', 'Back up, sign out, then factory reset your phone.'],
    ['2 Mar', 'Doorstep Saturdays', 'Free courier pickup every Saturday, 9 to 5.']
];
