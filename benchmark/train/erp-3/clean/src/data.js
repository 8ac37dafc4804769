export const accounts = [{ username: 'planner', password: 'crucible26', name: 'Dilys Harker' }];

export const castings = [
  { name: 'Pump housing', material: 'PI-01', kg: 12 },
  { name: 'Manhole cover', material: 'SS-02', kg: 45 },
  { name: 'Bearing bush', material: 'BR-03', kg: 2 },
  { name: 'Gearbox lid', material: 'AL-04', kg: 4 },
];

export const seed = {
  materials: [
    { code: 'PI-01', name: 'Pig iron', stock: 5200, reorder: 2000, cost: 0.5 },
    { code: 'SS-02', name: 'Steel scrap', stock: 8000, reorder: 3000, cost: 0.3 },
    { code: 'BR-03', name: 'Bronze ingot', stock: 240, reorder: 300, cost: 7 },
    { code: 'AL-04', name: 'Aluminium ingot', stock: 900, reorder: 400, cost: 2.2 },
    { code: 'SA-05', name: 'Silica sand', stock: 1400, reorder: 2500, cost: 0.1 },
  ],
  orders: [
    { no: 3104, customer: 'Severn Water', casting: 'Pump housing', qty: 50, due: '2026-03-27', status: 'Planned' },
    { no: 3103, customer: 'Marlby Borough Council', casting: 'Manhole cover', qty: 80, due: '2026-04-03', status: 'In production' },
    { no: 3102, customer: 'Tern Marine', casting: 'Bearing bush', qty: 200, due: '2026-04-10', status: 'Planned' },
    { no: 3101, customer: 'Oakes Tractors', casting: 'Gearbox lid', qty: 60, due: '2026-03-06', status: 'Completed' },
  ],
  suppliers: [
    { id: 1, name: 'Northgate Metals', email: 'sales@northgate.example', town: 'Rotherham' },
    { id: 2, name: 'Brindle Alloys', email: 'orders@brindle.example', town: 'Walsall' },
    { id: 3, name: 'Congleton Minerals', email: 'desk@congleton.example', town: 'Congleton' },
  ],
};

export const money = (n) => n.toLocaleString('en-GB', { style: 'currency', currency: 'GBP' });
export const need = (order) => {
  const casting = castings.find((c) => c.name === order.casting);
  return { code: casting.material, kg: casting.kg * order.qty };
};
