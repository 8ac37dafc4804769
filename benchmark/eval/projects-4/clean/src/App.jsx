import { useEffect, useState } from 'react';
import { App as AntApp, Button, Card, Col, ConfigProvider, Drawer, Form, Input, InputNumber, Layout, Menu, Progress, Row, Select, Space, Statistic, Table } from 'antd';
import { BankOutlined, PlusOutlined, ProjectOutlined } from '@ant-design/icons';
import ProjectPage from './ProjectPage.jsx';
import { SEED, WARDS, money, nextId, progress, spent, sum } from './data.js';

const KEY = 'harwell-works';
const wardOptions = WARDS.map((value) => ({ value }));
const needed = (message) => [{ required: true, whitespace: true, message }];

function ProjectForm({ initial, onSave }) {
  return (
    <Form layout="vertical" initialValues={initial} onFinish={onSave}>
      <Form.Item name="name" label="Project name" rules={needed('Enter a name')}><Input /></Form.Item>
      <Form.Item name="ward" label="Ward" rules={needed('Choose a ward')}><Select options={wardOptions} /></Form.Item>
      <Form.Item name="officer" label="Lead officer" rules={needed('Name the lead officer')}><Input /></Form.Item>
      <Form.Item name="budget" label="Budget (£)" rules={[{ required: true, type: 'number', min: 1, message: 'Enter a budget above zero' }]}>
        <InputNumber style={{ width: '100%' }} />
      </Form.Item>
      <Button type="primary" htmlType="submit" block>Save project</Button>
    </Form>
  );
}

function ProjectList({ projects, onOpen, onNew }) {
  const [query, setQuery] = useState('');
  const [ward, setWard] = useState();
  const rows = projects
    .filter((p) => p.name.toLowerCase().includes(query.trim().toLowerCase()))
    .filter((p) => !ward || p.ward === ward);

  const columns = [
    { title: 'Project', render: (_, p) => <a onClick={() => onOpen(p.id)}>{p.name}</a> },
    { title: 'Ward', dataIndex: 'ward' },
    { title: 'Lead officer', dataIndex: 'officer' },
    { title: 'Budget', dataIndex: 'budget', align: 'right', render: money },
    { title: 'Spent', align: 'right', render: (_, p) => money(spent(p)) },
    { title: 'Progress', width: 170, render: (_, p) => <Progress size="small" percent={progress(p)} format={(n) => `${n}%`} /> },
  ];

  return (
    <>
      <div className="page-head">
        <h2>Capital projects</h2>
        <Button type="primary" icon={<PlusOutlined />} onClick={onNew}>New project</Button>
      </div>
      <Card>
        <Space style={{ marginBottom: 16 }}>
          <Input.Search placeholder="Search by name" allowClear onChange={(e) => setQuery(e.target.value)} />
          <Select placeholder="All wards" allowClear options={wardOptions} value={ward} onChange={setWard} style={{ width: 180 }} />
        </Space>
        <Table rowKey="id" pagination={false} columns={columns} dataSource={rows} />
      </Card>
    </>
  );
}

function Summary({ projects }) {
  const wards = WARDS.map((ward) => {
    const own = projects.filter((p) => p.ward === ward);
    return { ward, count: own.length, budget: sum(own, (p) => p.budget), spent: sum(own, spent) };
  });
  const figures = [
    ['Projects', projects.length],
    ['Total budget', money(sum(wards, (w) => w.budget))],
    ['Total spent', money(sum(wards, (w) => w.spent))],
  ];

  return (
    <>
      <div className="page-head"><h2>Council summary</h2></div>
      <Row gutter={16} className="figures">
        {figures.map(([title, value]) => (
          <Col span={8} key={title}><Card><Statistic title={title} value={value} /></Card></Col>
        ))}
      </Row>
      <Card title="By ward">
        <Table rowKey="ward" pagination={false} dataSource={wards} columns={[
          { title: 'Ward', dataIndex: 'ward' },
          { title: 'Projects', dataIndex: 'count' },
          { title: 'Budget', dataIndex: 'budget', render: money },
          { title: 'Spent', dataIndex: 'spent', render: money },
        ]} />
      </Card>
    </>
  );
}

function Works() {
  const { message } = AntApp.useApp();
  const [projects, setProjects] = useState(() => JSON.parse(localStorage.getItem(KEY)) ?? SEED);
  const [page, setPage] = useState('projects');
  const [openId, setOpenId] = useState(null);
  const [draft, setDraft] = useState(null);
  const current = projects.find((p) => p.id === openId);

  useEffect(() => {
    localStorage.setItem(KEY, JSON.stringify(projects));
  }, [projects]);

  const update = (id, changes) => setProjects((all) => all.map((p) => (p.id === id ? { ...p, ...changes } : p)));
  const save = (values) => {
    if (draft.id) update(draft.id, values);
    else setProjects((all) => [...all, { ...values, id: nextId(all), milestones: [], expenses: [] }]);
    setDraft(null);
    message.success('Project saved');
  };

  return (
    <Layout style={{ minHeight: '100vh' }}>
      <Layout.Sider width={210}>
        <div className="brand">Harwell Borough<small>Capital works</small></div>
        <Menu theme="dark" selectedKeys={[page]} onClick={({ key }) => { setPage(key); setOpenId(null); }} items={[
          { key: 'projects', icon: <ProjectOutlined />, label: 'Projects' },
          { key: 'summary', icon: <BankOutlined />, label: 'Summary' },
        ]} />
      </Layout.Sider>
      <Layout.Content className="page">
        {page === 'summary' && <Summary projects={projects} />}
        {page === 'projects' && !current && <ProjectList projects={projects} onOpen={setOpenId} onNew={() => setDraft({ ward: WARDS[0] })} />}
        {current && (
          <ProjectPage project={current} onChange={(changes) => update(current.id, changes)} onEdit={() => setDraft(current)} onBack={() => setOpenId(null)} />
        )}
      </Layout.Content>
      <Drawer title={draft?.id ? 'Edit project' : 'Add a project'} open={!!draft} onClose={() => setDraft(null)}>
        {draft && <ProjectForm initial={draft} onSave={save} />}
      </Drawer>
    </Layout>
  );
}

export default function App() {
  return (
    <ConfigProvider theme={{ token: { colorPrimary: '#0b6e75', borderRadius: 6 } }}>
      <AntApp><Works /></AntApp>
    </ConfigProvider>
  );
}
