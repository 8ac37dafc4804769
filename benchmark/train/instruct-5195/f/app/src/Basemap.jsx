import { useState } from "react";
import { useField } from "./store";

export default function Basemap() {
  const { fix, waypoints, takeFix, dropWaypoint } = useField();
  const [naming, setNaming] = useState(false);

  function onMapClick(e) {
    const box = e.currentTarget.getBoundingClientRect();
    const x = ((e.clientX - box.left) / box.width) * 400;
    const y = ((e.clientY - box.top) / box.height) * 400;
    takeFix({ x, y, lat: (31.4 - y / 1000).toFixed(4), lon: (121.2 + x / 1000).toFixed(4) });
  }

  function onPlot(e) {
    e.preventDefault();
    dropWaypoint(new FormData(e.target).get("ident").trim() || `WPT-${waypoints.length + 1}`);
    setNaming(false);
  }

  return (
    <>
      <svg className="map" viewBox="0 0 400 400" onClick={onMapClick}>
        <rect width="400" height="400" fill="#eef3ea" />
        <path d="M0 250 Q140 170 220 230 T400 170" stroke="#9cc8ee" strokeWidth="26" fill="none" />
        <path d="M0 140H400M0 350H400M160 0V400M350 0V400" stroke="#fff" strokeWidth="8" />
        <rect className="park" x="40" y="40" width="100" height="80" rx="10" fill="#bfe0b0" />
        <rect className="docks" x="230" y="270" width="100" height="60" rx="6" fill="#dcd5c8" />
        <text x="52" y="58">Heron Park</text>
        <text x="240" y="286">East Docks</text>
        <text x="215" y="80">Old Town</text>
        {waypoints.map((w) => (
          <g key={w.key} className="pin" transform={`translate(${w.x} ${w.y})`}>
            <path d="M0 0L-8-16A9 9 0 1 1 8-16Z" fill="royalblue" />
            <text y="13" textAnchor="middle">{w.name}</text>
          </g>
        ))}
        {fix && <circle cx={fix.x} cy={fix.y} r="7" fill="none" stroke="crimson" strokeWidth="3" />}
      </svg>
      <p className="readout">{fix ? `Fix: LAT ${fix.lat} · LON ${fix.lon}` : "Tap the basemap to take a position fix."}</p>
      <button disabled={!fix} onClick={() => setNaming(true)}>Drop waypoint</button>
      <p className="tally">Waypoints plotted: {waypoints.length}</p>
      {naming && (
        <div className="scrim">
          <form className="dialog" onSubmit={onPlot}>
            <h3>New waypoint marker</h3>
            <p>{fix.lat}, {fix.lon}</p>
            <label>Ident (optional)<input name="ident" autoFocus /></label>
            <button>Plot</button> <button type="button" className="ghost" onClick={() => setNaming(false)}>Cancel</button>
          </form>
        </div>
      )}
    </>
  );
}
