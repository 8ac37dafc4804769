export const BOUNDS = { north: 30.3, south: 30.2, west: 120.1, east: 120.26 };

export const toXY = ({ lat, lng }) => [(lng - BOUNDS.west) * 5000, (BOUNDS.north - lat) * 5000];
export const fromXY = (x, y) => ({ lat: +(BOUNDS.north - y / 5000).toFixed(3), lng: +(BOUNDS.west + x / 5000).toFixed(3) });
export const format = (p) => `${p.lat.toFixed(4)}, ${p.lng.toFixed(4)}`;

export function toDms(value, positive, negative) {
  const hundredths = Math.round(Math.abs(value) * 360000);
  const minutes = Math.floor((hundredths % 360000) / 6000);
  return `${Math.floor(hundredths / 360000)}° ${minutes}′ ${((hundredths % 6000) / 100).toFixed(2)}″ ${value < 0 ? negative : positive}`;
}

export const within = (min, max) => [{
  validator(_, raw) {
    const text = String(raw ?? '').trim();
    if (!text) return Promise.reject(new Error('Required'));
    if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) return Promise.reject(new Error('Not a number'));
    if (+text < min || +text > max) return Promise.reject(new Error(`Must be ${min} to ${max}`));
    return Promise.resolve();
  },
}];
