import { useEffect, useState } from 'react';
import { Button, Card, Col, List, Menu, Row } from 'antd';
import { AimOutlined, DeleteOutlined, EditOutlined, LogoutOutlined } from '@ant-design/icons';
import CityMap from './CityMap';
import { Converter, Login, MarkerForm } from './forms';
import { format } from './geo';

function useSaved(key, fallback) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? fallback);
  useEffect(() => localStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue];
}

export default function Pinpoint() {
  const [user, setUser] = useSaved('pinpoint:user', null);
  const [markers, setMarkers] = useSaved('pinpoint:markers', [{ id: 1, name: 'Tea house', lat: 30.272, lng: 120.184 }]);
  const [view, setView] = useState('map');
  const [chosen, setChosen] = useState(null);
  const [editing, setEditing] = useState(null);

  if (!user) return <Login onLogin={setUser} />;

  const edit = (marker) => { setEditing(marker); setView('marker'); };
  const save = (marker) => {
    setMarkers(marker.id ? markers.map((m) => (m.id === marker.id ? marker : m)) : [...markers, { ...marker, id: Math.max(0, ...markers.map((m) => m.id)) + 1 }]);
    setView('map');
  };

  return (
    <>
      <header style={{ display: 'flex', alignItems: 'center', gap: 16, padding: '0 20px', background: 'royalblue', color: '#fff' }}>
        <b>Pinpoint</b>
        <Menu theme="dark" mode="horizontal" disabledOverflow style={{ flex: 1 }} selectedKeys={[view === 'convert' ? view : 'map']} onClick={(e) => setView(e.key)}
          items={[{ key: 'map', label: 'Map' }, { key: 'convert', label: 'Convert' }]} />
        <span>Hi, {user}</span>
        <Button size="small" icon={<LogoutOutlined />} onClick={() => setUser(null)}>Log out</Button>
      </header>
      {view === 'convert' && <Converter start={chosen} />}
      {view === 'marker' && <MarkerForm marker={editing} onSave={save} onCancel={() => setView('map')} />}
      {view === 'map' && (
        <Row gutter={[16, 16]} style={{ maxWidth: 1200, margin: '20px auto' }}>
          <Col xs={24} md={16}>
            <Card title={chosen ? `Chosen: ${format(chosen)}` : 'Click the map to pick a point'}
              extra={<Button type="primary" disabled={!chosen} onClick={() => edit({ ...chosen, name: `Marker ${markers.length + 1}` })}>Mark</Button>}>
              <CityMap markers={markers} chosen={chosen} onChoose={setChosen} />
            </Card>
          </Col>
          <Col xs={24} md={8}>
            <Card title={`Markers (${markers.length})`}>
              <List dataSource={markers} renderItem={(m) => (
                <List.Item>
                  <List.Item.Meta title={m.name} description={format(m)} />
                  <Button type="text" title="Locate" icon={<AimOutlined />} onClick={() => setChosen({ lat: m.lat, lng: m.lng })} />
                  <Button type="text" title="Edit" icon={<EditOutlined />} onClick={() => edit(m)} />
                  <Button type="text" title="Delete" icon={<DeleteOutlined />} onClick={() => setMarkers(markers.filter((x) => x !== m))} />
                </List.Item>
              )} />
            </Card>
          </Col>
        </Row>
      )}
    </>
  );
}
