import { useEffect, useState } from 'react';
import { App as AntApp, Button, Card, Col, ConfigProvider, Descriptions, Drawer, Form, InputNumber, Layout, List, Menu, Row, Statistic, Typography } from 'antd';
import { DashboardOutlined, EnvironmentOutlined, ExperimentOutlined, SettingOutlined } from '@ant-design/icons';
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { INITIAL, STATIONS, mean } from './data';
import Samples from './Samples';

const PAGES = [
  { key: 'overview', label: 'Overview', icon: <DashboardOutlined /> },
  { key: 'samples', label: 'Samples', icon: <ExperimentOutlined /> },
  { key: 'stations', label: 'Stations', icon: <EnvironmentOutlined /> },
  { key: 'settings', label: 'Settings', icon: <SettingOutlined /> },
];

function Overview({ samples, limit }) {
  const bars = STATIONS.map(({ id, name }) => ({ name, nitrate: +mean(samples.filter((sample) => sample.station === id)).toFixed(1) }));
  return (
    <Row gutter={[16, 16]}>
      <Col span={8}><Card><Statistic title="Samples taken" value={samples.length} /></Card></Col>
      <Col span={8}><Card><Statistic title="Average nitrate" value={mean(samples).toFixed(1)} suffix=" mg/L" /></Card></Col>
      <Col span={8}><Card><Statistic title="Over the limit" value={samples.filter((sample) => sample.nitrate > limit).length} /></Card></Col>
      <Col span={24}>
        <Card title="Average nitrate by station" extra={`Alert limit: ${limit} mg/L`}>
          <ResponsiveContainer height={320}>
            <BarChart data={bars}>
              <CartesianGrid vertical={false} />
              <XAxis dataKey="name" />
              <YAxis />
              <Tooltip />
              <Bar dataKey="nitrate" fill="#008b8b" />
            </BarChart>
          </ResponsiveContainer>
        </Card>
      </Col>
    </Row>
  );
}

function Stations({ samples }) {
  const [chosen, setChosen] = useState(null);
  const own = samples.filter((sample) => sample.station === chosen?.id);
  return (
    <Row gutter={[16, 16]}>
      {STATIONS.map((station) => (
        <Col span={12} key={station.id}>
          <Card hoverable onClick={() => setChosen(station)}><Card.Meta title={station.name} description={station.about} /></Card>
        </Col>
      ))}
      <Drawer title={chosen?.name} open={!!chosen} onClose={() => setChosen(null)}>
        <Descriptions
          column={1}
          items={[
            { key: 'river', label: 'River', children: chosen?.river },
            { key: 'keeper', label: 'Warden', children: chosen?.keeper },
            { key: 'mean', label: 'Average nitrate', children: `${mean(own).toFixed(1)} mg/L` },
          ]}
        />
        <List header={<b>Readings</b>} dataSource={own} renderItem={(sample) => <List.Item extra={` ${sample.nitrate} mg/L`}>{sample.date}</List.Item>} />
      </Drawer>
    </Row>
  );
}

function Settings({ limit, onSave }) {
  const { message } = AntApp.useApp();
  function save(values) {
    onSave(values.limit);
    message.success('Alert limit updated');
  }
  return (
    <Card style={{ maxWidth: 480 }}>
      <Form layout="vertical" initialValues={{ limit }} onFinish={save}>
        <Form.Item name="limit" label="Nitrate alert limit (mg/L)" rules={[{ required: true, type: 'number', min: 1, message: 'The limit must be at least 1' }]}>
          <InputNumber />
        </Form.Item>
        <Button type="primary" htmlType="submit">Apply</Button>
      </Form>
    </Card>
  );
}

export default function App() {
  const [page, setPage] = useState('overview');
  const [data, setData] = useState(() => JSON.parse(localStorage.getItem('riverwatch')) ?? INITIAL);

  useEffect(() => {
    localStorage.setItem('riverwatch', JSON.stringify(data));
  }, [data]);

  return (
    <ConfigProvider theme={{ token: { colorPrimary: '#008b8b', colorBgLayout: '#f0f8ff' } }}>
      <AntApp>
        <Layout style={{ minHeight: '100vh' }}>
          <Layout.Sider theme="light">
            <div className="logo">RiverWatch</div>
            <Menu items={PAGES} selectedKeys={[page]} onClick={({ key }) => setPage(key)} />
          </Layout.Sider>
          <Layout.Content style={{ padding: '0 32px 32px' }}>
            <Typography.Title level={3}>{PAGES.find(({ key }) => key === page).label}</Typography.Title>
            {page === 'overview' && <Overview {...data} />}
            {page === 'samples' && <Samples {...data} onChange={(samples) => setData({ ...data, samples })} />}
            {page === 'stations' && <Stations samples={data.samples} />}
            {page === 'settings' && <Settings limit={data.limit} onSave={(limit) => setData({ ...data, limit })} />}
          </Layout.Content>
        </Layout>
      </AntApp>
    </ConfigProvider>
  );
}
