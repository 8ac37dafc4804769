import { useState } from "react";
import { Button, Card, Empty, Input, Radio, Space } from "antd";
import { ASSETS } from "../registry";

const FULL = { x: 350, y: 230, zoom: 1 };

function AssetCard({ asset }) {
  return (
    <Card title={asset.name} style={{ minWidth: 260 }}>
      <p>Layer: {asset.layer}</p>
      <p>Address: {asset.address}</p>
      <p>Hours: {asset.hours}</p>
    </Card>
  );
}

export function Basemap() {
  const [extent, setExtent] = useState(FULL);
  const [asset, setAsset] = useState(null);
  const { x, y, zoom } = extent;
  const pan = (dx, dy) => setExtent({ zoom, x: x + dx / zoom, y: y + dy / zoom });
  return (
    <>
      <h2>Municipal GIS basemap</h2>
      <Space wrap>
        <Button type="primary" disabled={zoom >= 4} onClick={() => setExtent({ x, y, zoom: zoom + 0.25 })}>Zoom in</Button>
        <Button type="primary" disabled={zoom <= 0.5} onClick={() => setExtent({ x, y, zoom: zoom - 0.25 })}>Zoom out</Button>
        <Button onClick={() => pan(-70, 0)}>Pan west</Button>
        <Button onClick={() => pan(70, 0)}>Pan east</Button>
        <Button onClick={() => pan(0, -70)}>Pan north</Button>
        <Button onClick={() => pan(0, 70)}>Pan south</Button>
        <Button onClick={() => setExtent(FULL)}>Full extent</Button>
        <span>Scale {zoom * 100}%</span>
      </Space>
      <div className="gis">
        <svg viewBox={[x - 350 / zoom, y - 230 / zoom, 700 / zoom, 460 / zoom].join(" ")}>
          <path d="M440 -300 C400 150 520 260 430 760" fill="none" stroke="#a9cfe6" strokeWidth="26" />
          <path d="M-300 140H1000M-300 290H1000M240 -300V760M640 -300V760M60 -300V760" stroke="#ddcb9a" strokeWidth="10" />
          <rect x="80" y="165" width="135" height="100" fill="#c5dba5" />
          {ASSETS.map((a) => (
            <g key={a.name} onClick={() => setAsset(a)} style={{ cursor: "pointer" }}>
              <circle cx={a.x} cy={a.y} r="13" fill={a === asset ? "saddlebrown" : "goldenrod"} stroke="#fff" strokeWidth="2" />
              <text x={a.x} y={a.y + 25} textAnchor="middle" fontSize="12">{a.name}</text>
            </g>
          ))}
        </svg>
        {asset ? <AssetCard asset={asset} /> : <Card style={{ width: 260 }}>Select a POI on the map to view its attributes.</Card>}
      </div>
    </>
  );
}

export function Thematic() {
  const [term, setTerm] = useState("");
  const [layer, setLayer] = useState("All layers");
  const hits = ASSETS.filter((a) => [a.layer, "All layers"].includes(layer) && `${a.name} ${a.layer} ${a.address}`.toLowerCase().includes(term.trim().toLowerCase()));
  return (
    <>
      <h2>Thematic data inquiry</h2>
      <Space wrap>
        <Input placeholder="Search the asset register" value={term} onChange={(e) => setTerm(e.target.value)} />
        <Radio.Group optionType="button" value={layer} onChange={(e) => setLayer(e.target.value)} options={["All layers", "Health", "Education", "Transit", "Sanitation"]} />
      </Space>
      <div className="deck">{hits.map((a) => <AssetCard key={a.name} asset={a} />)}</div>
      {hits.length === 0 && <Empty description="No matching assets" />}
    </>
  );
}
