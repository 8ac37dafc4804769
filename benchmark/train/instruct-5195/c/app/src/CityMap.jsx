import { fromXY, toXY } from './geo';

export default function CityMap({ markers, chosen, onChoose }) {
  const handleClick = (e) => {
    const box = e.currentTarget.getBoundingClientRect();
    onChoose(fromXY(((e.clientX - box.left) / box.width) * 800, ((e.clientY - box.top) / box.height) * 500));
  };
  return (
    <svg className="map" viewBox="0 0 800 500" onClick={handleClick} style={{ display: 'block', width: '100%', background: '#eef1ea', cursor: 'crosshair' }}>
      <path d="M0 470 Q380 480 560 390 T800 300" stroke="#9cc7ee" strokeWidth="36" fill="none" />
      <path d="M0 60H800M0 200H800M0 400H420M90 0V450M330 0V440M520 0V380M700 0V290" stroke="#fff" strokeWidth="9" />
      <ellipse cx="200" cy="300" rx="90" ry="60" fill="#9cc7ee" />
      <rect x="540" y="80" width="120" height="100" rx="14" fill="#b9dfb0" />
      <g fill="#55627a" fontSize="14" pointerEvents="none">
        <text x="160" y="335">Heron Lake</text><text x="560" y="170">Maple Park</text>
        <text x="380" y="290">Old Town</text><text x="160" y="130">Silk Quarter</text>
      </g>
      {markers.map((m) => (
        <g key={m.id} className="marker" transform={`translate(${toXY(m).map(Math.round)})`} pointerEvents="none">
          <path d="M0 0C-20-24-8-32 0-32S20-24 0 0" fill="royalblue" stroke="#fff" />
          <text y="16" textAnchor="middle" fontSize="13" fontWeight="600">{m.name}</text>
        </g>
      ))}
      {chosen && <circle cx={toXY(chosen)[0]} cy={toXY(chosen)[1]} r="8" fill="none" stroke="#e8590c" strokeWidth="4" pointerEvents="none" />}
    </svg>
  );
}
