import { useState } from 'react';
import { Alert, App, Button, Card, Checkbox, Col, Form, Input, InputNumber, Modal, Popconfirm, Progress, Row, Space, Statistic, Table, Tabs } from 'antd';
import { ArrowLeftOutlined, DeleteOutlined, EditOutlined, PlusOutlined } from '@ant-design/icons';
import { money, nextId, progress, spent } from './data.js';

function Milestones({ project, onChange }) {
  const { message } = App.useApp();
  const [title, setTitle] = useState('');
  const { milestones } = project;

  const add = () => {
    if (!title.trim()) return message.error('Give the milestone a title');
    onChange({ milestones: [...milestones, { id: nextId(milestones), title: title.trim(), done: false }] });
    setTitle('');
  };
  const toggle = (id) => onChange({ milestones: milestones.map((m) => (m.id === id ? { ...m, done: !m.done } : m)) });

  return (
    <>
      <Progress percent={progress(project)} />
      {milestones.map((m) => (
        <div className="milestone" key={m.id}>
          <Checkbox checked={m.done} onChange={() => toggle(m.id)}>{m.title}</Checkbox>
          <span style={{ color: m.done ? '#389e0d' : '#8c8c8c' }}>{m.done ? 'Reached' : 'Outstanding'}</span>
        </div>
      ))}
      <Space.Compact style={{ marginTop: 16, width: 420 }}>
        <Input placeholder="Next milestone" value={title} onChange={(e) => setTitle(e.target.value)} onPressEnter={add} />
        <Button icon={<PlusOutlined />} onClick={add} />
      </Space.Compact>
    </>
  );
}

function Expenses({ project, onChange }) {
  const { message } = App.useApp();
  const [open, setOpen] = useState(false);
  const [form] = Form.useForm();
  const { expenses } = project;

  const add = (values) => {
    onChange({ expenses: [...expenses, { ...values, id: nextId(expenses) }] });
    message.success('Expense recorded');
    close();
  };
  const close = () => {
    setOpen(false);
    form.resetFields();
  };
  const remove = (row) => onChange({ expenses: expenses.filter((e) => e.id !== row.id) });

  const columns = [
    { title: 'Item', dataIndex: 'item' },
    { title: 'Supplier', dataIndex: 'supplier' },
    { title: 'Amount', dataIndex: 'amount', align: 'right', render: money },
    {
      width: 60,
      render: (_, row) => (
        <Popconfirm title="Delete this expense?" okText="Yes" cancelText="No" onConfirm={() => remove(row)}>
          <Button type="text" danger icon={<DeleteOutlined />} />
        </Popconfirm>
      ),
    },
  ];

  return (
    <>
      <Button type="primary" ghost style={{ marginBottom: 12 }} onClick={() => setOpen(true)}>Record expense</Button>
      <Table rowKey="id" size="small" pagination={false} columns={columns} dataSource={expenses} />
      <Modal title="New expense" open={open} onOk={form.submit} onCancel={close}>
        <Form form={form} layout="vertical" onFinish={add}>
          <Form.Item name="item" label="Item" rules={[{ required: true, whitespace: true, message: 'Say what was bought' }]}><Input /></Form.Item>
          <Form.Item name="supplier" label="Supplier"><Input /></Form.Item>
          <Form.Item name="amount" label="Amount (£)" rules={[{ required: true, type: 'number', min: 0.01, message: 'Enter an amount above zero' }]}>
            <InputNumber style={{ width: '100%' }} />
          </Form.Item>
        </Form>
      </Modal>
    </>
  );
}

export default function ProjectPage({ project, onChange, onEdit, onBack }) {
  const remaining = project.budget - spent(project);
  const figures = [['Budget', project.budget], ['Spent', spent(project)], ['Remaining', remaining]];

  return (
    <>
      <div className="page-head">
        <Space size="middle">
          <Button shape="circle" icon={<ArrowLeftOutlined />} onClick={onBack} />
          <div>
            <h2>{project.name}</h2>
            <span>{project.ward} ward · led by {project.officer}</span>
          </div>
        </Space>
        <Button icon={<EditOutlined />} onClick={onEdit}>Edit</Button>
      </div>
      {spent(project) > project.budget && <Alert type="error" showIcon message="This project is over budget" />}
      <Row gutter={16} className="figures">
        {figures.map(([title, value]) => (
          <Col span={8} key={title}><Card><Statistic title={title} value={money(value)} /></Card></Col>
        ))}
      </Row>
      <Card>
        <Tabs items={[
          { key: 'm', label: 'Milestones', children: <Milestones project={project} onChange={onChange} /> },
          { key: 'e', label: 'Expenses', children: <Expenses project={project} onChange={onChange} /> },
        ]} />
      </Card>
    </>
  );
}
