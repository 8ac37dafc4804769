import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { Alert, Button, Card, Form, Input, QRCode, Radio, Space } from 'antd';
import { useSite } from '../site';

export function Account({ register, stay }) {
  const { accounts, setAccounts, setUser } = useSite();
  const [error, setError] = useState('');
  const go = useNavigate();

  const submit = values => {
    const username = values.username.trim();
    const known = accounts.find(a => a.username === username);
    if (register && known) return setError('That username is taken.');
    if (!register && known?.password !== values.password) return setError('Incorrect username or password.');
    if (register) setAccounts([...accounts, { username, password: values.password }]);
    setUser(username);
    if (!stay) go('/');
  };

  return (
    <Card className="slim" title={register ? 'Register' : stay ? 'Log in to continue' : 'Log In'}>
      <Form layout="vertical" onFinish={submit}>
        <Form.Item name="username" label="Username" rules={[{ required: true, whitespace: true }]}><Input /></Form.Item>
        <Form.Item name="password" label="Password" rules={[{ required: true, min: 6 }]} extra={!register && 'Demo account: drkeane / scalpel7'}><Input.Password /></Form.Item>
        {error && <Form.Item><Alert type="error" showIcon message={error} /></Form.Item>}
        <Button block type="primary" htmlType="submit">{register ? 'Register' : 'Log In'}</Button>
      </Form>
    </Card>
  );
}

export function QrLogin() {
  const { accounts, setAccounts, setUser } = useSite();
  const [mode, setMode] = useState('Log in');
  const go = useNavigate();

  const scanned = () => {
    let account = mode === 'Log in' ? accounts.findLast(a => a.phone) ?? accounts[0] : null;
    if (!account) {
      account = { username: `surgeon${1000 + accounts.length}`, phone: true };
      setAccounts([...accounts, account]);
    }
    setUser(account.username);
    go('/');
  };

  return (
    <Card className="slim" title="Log in or register by QR code">
      <Space direction="vertical" align="center" size="large" style={{ width: '100%' }}>
        <Radio.Group optionType="button" options={['Log in', 'Register']} value={mode} onChange={e => setMode(e.target.value)} />
        <QRCode type="svg" color="green" size={200} value={`theatrereel:${mode}`} />
        <Button type="primary" onClick={scanned}>Simulate Scan</Button>
      </Space>
    </Card>
  );
}
