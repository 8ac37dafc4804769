import { useEffect, useState } from 'react';
import { App as AntApp, Card, ConfigProvider, Segmented, Space, Statistic, Table, Tabs } from 'antd';
import { SEED, SUPPLIERS, orderTotal, pounds } from './data';
import Inventory from './Inventory';
import Orders from './Orders';

function usePersisted(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(`wardsupply:${key}`)) ?? initial);
  useEffect(() => {
    localStorage.setItem(`wardsupply:${key}`, JSON.stringify(value));
  }, [key, value]);
  return [value, setValue];
}

function Finance({ items, orders }) {
  const committed = orders.filter((order) => ['Approved', 'Received'].includes(order.status));
  const spend = (list) => list.reduce((sum, order) => sum + orderTotal(order), 0);
  const rows = SUPPLIERS.map((name) => ({ name, spend: spend(committed.filter((order) => order.supplier === name)) }));
  return (
    <>
      <Space size="large" style={{ marginBottom: 20 }}>
        <Card><Statistic title="Stock value" value={pounds(items.reduce((sum, item) => sum + item.stock * item.cost, 0))} /></Card>
        <Card><Statistic title="Approved spend" value={pounds(spend(committed))} /></Card>
      </Space>
      <Table
        rowKey="name"
        pagination={false}
        dataSource={rows}
        columns={[{ title: 'Supplier', dataIndex: 'name' }, { title: 'Approved spend', dataIndex: 'spend', render: pounds }]}
      />
    </>
  );
}

export default function App() {
  const [role, setRole] = usePersisted('role', 'Storekeeper');
  const [items, setItems] = usePersisted('items', SEED.items);
  const [orders, setOrders] = usePersisted('orders', SEED.orders);
  const shared = { role, items, setItems, orders, setOrders };

  return (
    <ConfigProvider theme={{ token: { colorPrimary: '#2e8b57' } }}>
      <AntApp>
        <div className="masthead">
          <h2>WardSupply</h2>
          <Space>Working as <Segmented options={['Storekeeper', 'Manager']} value={role} onChange={setRole} /></Space>
        </div>
        <div className="content">
          <Tabs
            size="large"
            items={[
              { key: 'stock', label: 'Inventory', children: <Inventory {...shared} /> },
              { key: 'orders', label: 'Purchasing', children: <Orders {...shared} /> },
              { key: 'finance', label: 'Finance', children: <Finance {...shared} /> },
            ]}
          />
        </div>
      </AntApp>
    </ConfigProvider>
  );
}
