import { useState } from 'react';
import { Alert, Button, Card, Form, Input, Space } from 'antd';
import { BOUNDS, toDms, within } from './geo';

const narrow = { maxWidth: 420, margin: '40px auto' };

export function Login({ onLogin }) {
  const [refused, setRefused] = useState(false);
  const submit = ({ user, password }) => (user.trim() === 'lena' && password === 'atlas42' ? onLogin('lena') : setRefused(true));
  return (
    <Card title="Pinpoint" style={narrow}>
      <Form layout="vertical" onFinish={submit}>
        <Form.Item name="user" label="User" rules={[{ required: true, message: 'Required' }]}><Input /></Form.Item>
        <Form.Item name="password" label="Password" rules={[{ required: true, message: 'Required' }]}><Input.Password /></Form.Item>
        {refused && <Alert type="error" message="Wrong user or password" style={{ marginBottom: 16 }} />}
        <Button type="primary" htmlType="submit" block>Log in</Button>
      </Form>
      <p>Demo: lena / atlas42</p>
    </Card>
  );
}

export function MarkerForm({ marker, onSave, onCancel }) {
  return (
    <Card title={marker.id ? 'Edit marker' : 'New marker'} style={narrow}>
      <Form layout="vertical" initialValues={marker} onFinish={(v) => onSave({ id: marker.id, name: v.name.trim(), lat: +v.lat, lng: +v.lng })}>
        <Form.Item name="name" label="Name" rules={[{ required: true, whitespace: true, message: 'Required' }]}><Input /></Form.Item>
        <Form.Item name="lat" label="Lat" extra={`Map covers ${BOUNDS.south} to ${BOUNDS.north}`} rules={within(BOUNDS.south, BOUNDS.north)}><Input /></Form.Item>
        <Form.Item name="lng" label="Lng" extra={`Map covers ${BOUNDS.west} to ${BOUNDS.east}`} rules={within(BOUNDS.west, BOUNDS.east)}><Input /></Form.Item>
        <Space><Button type="primary" htmlType="submit">Save</Button><Button onClick={onCancel}>Cancel</Button></Space>
      </Form>
    </Card>
  );
}

export function Converter({ start }) {
  const [result, setResult] = useState(null);
  return (
    <Card title="Decimal → DMS" style={narrow}>
      <Form layout="vertical" initialValues={start ?? {}} onValuesChange={() => setResult(null)}
        onFinish={({ lat, lng }) => setResult([toDms(+lat, 'N', 'S'), toDms(+lng, 'E', 'W')])}>
        <Form.Item name="lat" label="Lat" rules={within(-90, 90)}><Input placeholder="-90 to 90" /></Form.Item>
        <Form.Item name="lng" label="Lng" rules={within(-180, 180)}><Input placeholder="-180 to 180" /></Form.Item>
        <Button type="primary" htmlType="submit">Convert</Button>
      </Form>
      {result && <Alert type="success" style={{ marginTop: 16 }} message={<><div>Lat {result[0]}</div><div>Lng {result[1]}</div></>} />}
    </Card>
  );
}
