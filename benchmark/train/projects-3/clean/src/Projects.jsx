import { useState } from 'react';
import { App, Button, Card, Form, Input, InputNumber, Modal, Progress, Table } from 'antd';
import { PlusOutlined } from '@ant-design/icons';
import { amountRules, progress, required, spent, usd } from './data';

export default function Projects({ projects, setProjects, onOpen }) {
  const { message } = App.useApp();
  const [creating, setCreating] = useState(false);
  const [form] = Form.useForm();

  const close = () => {
    setCreating(false);
    form.resetFields();
  };

  const create = (values) => {
    setProjects([...projects, { ...values, id: Date.now(), tasks: [], expenses: [] }]);
    message.success('Project created');
    close();
  };

  const columns = [
    { title: 'Project', dataIndex: 'name', render: (name, p) => <a onClick={() => onOpen(p.id)}>{name}</a> },
    { title: 'Customer', dataIndex: 'customer' },
    { title: 'Budget', dataIndex: 'budget', render: usd, sorter: (a, b) => a.budget - b.budget },
    { title: 'Spent', key: 'spent', render: (_, p) => usd(spent(p)) },
    { title: 'Progress', key: 'progress', width: 240, render: (_, p) => <Progress percent={progress(p)} size="small" format={(n) => `${n}%`} /> },
  ];

  return (
    <Card title="All projects" extra={<Button type="primary" icon={<PlusOutlined />} onClick={() => setCreating(true)}>New project</Button>}>
      <Table rowKey="id" columns={columns} dataSource={projects} pagination={false} showSorterTooltip={false} />
      <Modal title="Start a project" open={creating} okText="Create" onOk={form.submit} onCancel={close}>
        <Form form={form} layout="vertical" onFinish={create}>
          <Form.Item name="name" label="Project name" rules={required('Name the project')}><Input /></Form.Item>
          <Form.Item name="customer" label="Customer" rules={required('Enter the customer')}><Input /></Form.Item>
          <Form.Item name="budget" label="Budget" rules={amountRules}><InputNumber prefix="$" style={{ width: '100%' }} /></Form.Item>
        </Form>
      </Modal>
    </Card>
  );
}
