const STAFF = ['Lena Ortiz', 'Marcus Webb', 'Sana Qureshi'];
const SPOTS = { 'Central Depot': [52.200, 0.120], 'North Yard': [52.245, 0.135], 'Riverside Garage': [52.180, 0.070] };
const ORDERS = [
  { id: 'WO-501', task: 'Repair water meter', address: '14 Alder Close', at: [52.214, 0.151], due: '2026-03-16 11:00', owner: 'Lena Ortiz', status: 'Received' },
  { id: 'WO-502', task: 'Install fibre router', address: '7 Quarry Street', at: [52.171, 0.162], due: '2026-03-16 15:00', owner: 'Lena Ortiz', status: 'Waiting' },
  { id: 'WO-503', task: 'Inspect gas boiler', address: '230 Fenway Road', at: [52.263, 0.088], due: '2026-03-17 10:00', owner: '', status: 'Unassigned' },
  { id: 'WO-504', task: 'Replace door sensor', address: '5 Chapel Yard', at: [52.192, 0.101], due: '2026-03-18 09:30', owner: '', status: 'Unassigned' },
  { id: 'WO-505', task: 'Service heat pump', address: '61 Orchard Way', at: [52.228, 0.204], due: '2026-03-16 16:30', owner: 'Marcus Webb', status: 'Received' }
];

const currentSpot = () => localStorage.fieldleafSpot || 'Central Depot';
const options = (names, chosen) => names.map(n => `<option ${n === chosen ? 'selected' : ''}>${n}</option>`).join('');

function trip(order) {
  const [lat, lng] = SPOTS[currentSpot()];
  const north = (order.at[0] - lat) * 111.2;
  const east = (order.at[1] - lng) * 111.2 * Math.cos(lat * Math.PI / 180);
  return { north, east, km: Math.hypot(north, east) };
}

function routeHtml(order) {
  const { north, east, km } = trip(order);
  const x = 160 + east * 14, y = 100 - north * 9;
  return `<h3>Navigation to ${order.address}</h3>
    <svg viewBox="0 0 320 200"><path d="M160 100V${y}H${x}" fill="none" stroke="green" stroke-width="4"/>
      <circle cx="160" cy="100" r="6" fill="#fff" stroke="green" stroke-width="3"/><circle cx="${x}" cy="${y}" r="7" fill="green"/></svg>
    <ol>
      <li>From ${currentSpot()}, head ${north > 0 ? 'north' : 'south'} for ${Math.abs(north).toFixed(1)} km</li>
      <li>Turn ${east > 0 ? 'east' : 'west'} and continue for ${Math.abs(east).toFixed(1)} km</li>
      <li>Arrive at ${order.address} (${km.toFixed(1)} km in a straight line)</li>
    </ol>`;
}
