import { useEffect, useState } from 'react';
import { Alert, Button, Card, Col, ConfigProvider, Form, Input, Layout, Menu, Row, Space, Statistic, Table, Typography } from 'antd';
import { DashboardOutlined, FireOutlined, GoldOutlined, ShopOutlined } from '@ant-design/icons';
import { accounts, money, seed } from './data';
import { Materials, Suppliers, WorkOrders } from './pages';

function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  useEffect(() => localStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue];
}

function SignIn({ onDone }) {
  const [refused, setRefused] = useState(false);
  const submit = ({ username, password }) => {
    const account = accounts.find((a) => a.username === username && a.password === password);
    if (account) onDone(account.name);
    else setRefused(true);
  };
  return (
    <div className="login">
      <Card title="Harlow Vale Foundry" style={{ width: 380 }}>
        <Form layout="vertical" onFinish={submit}>
          {refused && <Alert type="error" message="Incorrect username or password" style={{ marginBottom: 12 }} />}
          <Form.Item name="username" label="Username" rules={[{ required: true }]}><Input /></Form.Item>
          <Form.Item name="password" label="Password" rules={[{ required: true }]} extra="Demo account: planner / crucible26"><Input.Password /></Form.Item>
          <Button type="primary" htmlType="submit" block>Sign in</Button>
        </Form>
      </Card>
    </div>
  );
}

function Overview({ orders, materials }) {
  const low = materials.filter((m) => m.stock < m.reorder);
  const figures = [
    ['Open work orders', orders.filter((o) => o.status !== 'Completed').length],
    ['Completed work orders', orders.filter((o) => o.status === 'Completed').length],
    ['Materials to reorder', low.length],
    ['Stock value', money(materials.reduce((sum, m) => sum + m.stock * m.cost, 0))],
  ];
  return (
    <Row gutter={[16, 16]}>
      {figures.map(([title, value]) => <Col span={6} key={title}><Card><Statistic title={title} value={value} /></Card></Col>)}
      <Col span={24}>
        <Card title="Below reorder level">
          <Table rowKey="code" pagination={false} dataSource={low} columns={[
            { title: 'Material', dataIndex: 'name' },
            { title: 'In stock (kg)', dataIndex: 'stock' },
            { title: 'Reorder level (kg)', dataIndex: 'reorder' },
          ]} />
        </Card>
      </Col>
    </Row>
  );
}

const pages = {
  Overview: [Overview, <DashboardOutlined />],
  'Work orders': [WorkOrders, <FireOutlined />],
  Materials: [Materials, <GoldOutlined />],
  Suppliers: [Suppliers, <ShopOutlined />],
};

export default function App() {
  const [user, setUser] = useStored('foundry.user', '');
  const [orders, setOrders] = useStored('foundry.orders', seed.orders);
  const [materials, setMaterials] = useStored('foundry.materials', seed.materials);
  const [suppliers, setSuppliers] = useStored('foundry.suppliers', seed.suppliers);
  const [page, setPage] = useState('Overview');
  const [Page] = pages[page];
  return (
    <ConfigProvider theme={{ token: { colorPrimary: '#d4570f' } }}>
      {!user ? <SignIn onDone={setUser} /> : (
        <Layout style={{ minHeight: '100vh' }}>
          <Layout.Sider width={220}>
            <div className="brand">Harlow Vale Foundry</div>
            <Menu theme="dark" selectedKeys={[page]} onClick={({ key }) => setPage(key)} items={Object.entries(pages).map(([key, [, icon]]) => ({ key, icon, label: key }))} />
          </Layout.Sider>
          <Layout>
            <Layout.Header className="top" style={{ background: '#fff', padding: '0 24px' }}>
              <Typography.Title level={4} style={{ margin: 0 }}>{page}</Typography.Title>
              <Space>{user}<Button onClick={() => setUser('')}>Sign out</Button></Space>
            </Layout.Header>
            <Layout.Content style={{ padding: 24 }}>
              <Page {...{ orders, setOrders, materials, setMaterials, suppliers, setSuppliers }} />
            </Layout.Content>
          </Layout>
        </Layout>
      )}
    </ConfigProvider>
  );
}
