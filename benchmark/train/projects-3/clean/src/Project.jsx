import { useState } from 'react';
import { Alert, Button, Card, Checkbox, Col, Drawer, Flex, Form, Input, InputNumber, List, Popconfirm, Row, Select, Statistic, Tabs, Tag, Typography } from 'antd';
import { ArrowLeftOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { CREW, amountRules, progress, required, spent, usd } from './data';

function Tasks({ tasks, onChange }) {
  const [form] = Form.useForm();

  const add = (values) => {
    onChange([...tasks, { ...values, id: Date.now(), done: false }]);
    form.resetFields();
  };
  const toggle = (task) => onChange(tasks.map((t) => (t.id === task.id ? { ...t, done: !t.done } : t)));
  const remove = (task) => onChange(tasks.filter((t) => t.id !== task.id));

  return (
    <Card>
      <Form form={form} name="task" layout="inline" initialValues={{ owner: CREW[0] }} onFinish={add}>
        <Form.Item name="title" rules={required('Describe the task')} style={{ flex: 1 }}><Input placeholder="What needs doing?" /></Form.Item>
        <Form.Item name="owner"><Select style={{ width: 110 }} options={CREW.map((value) => ({ value }))} /></Form.Item>
        <Button type="primary" htmlType="submit">Add task</Button>
      </Form>
      <List
        style={{ marginTop: 12 }}
        rowKey="id"
        dataSource={tasks}
        locale={{ emptyText: 'No tasks yet' }}
        renderItem={(task) => (
          <List.Item>
            <Checkbox checked={task.done} onChange={() => toggle(task)}>
              <Typography.Text delete={task.done}>{task.title}</Typography.Text>
            </Checkbox>
            <span>
              <Tag>{task.owner}</Tag>
              <Popconfirm title="Delete this task?" okText="Yes" cancelText="No" onConfirm={() => remove(task)}>
                <Button type="text" danger icon={<DeleteOutlined />} />
              </Popconfirm>
            </span>
          </List.Item>
        )}
      />
    </Card>
  );
}

function Expenses({ expenses, onChange }) {
  const [open, setOpen] = useState(false);
  const [form] = Form.useForm();

  const record = (values) => {
    onChange([...expenses, { ...values, id: Date.now() }]);
    form.resetFields();
    setOpen(false);
  };

  return (
    <Card title="Materials and labor" extra={<Button icon={<PlusOutlined />} onClick={() => setOpen(true)}>Record expense</Button>}>
      <List
        rowKey="id"
        dataSource={expenses}
        locale={{ emptyText: 'Nothing spent yet' }}
        renderItem={(e) => <List.Item><span>{e.item}</span><b>{usd(e.amount)}</b></List.Item>}
      />
      <Drawer title="New expense" open={open} onClose={() => setOpen(false)}>
        <Form form={form} name="expense" layout="vertical" onFinish={record}>
          <Form.Item name="item" label="Item" rules={required('Say what was bought')}><Input /></Form.Item>
          <Form.Item name="amount" label="Amount" rules={amountRules}><InputNumber prefix="$" style={{ width: '100%' }} /></Form.Item>
          <Button type="primary" htmlType="submit" block>Save expense</Button>
        </Form>
      </Drawer>
    </Card>
  );
}

export default function Project({ project, onChange, onBack }) {
  const remaining = project.budget - spent(project);
  const figures = [['Budget', usd(project.budget)], ['Spent', usd(spent(project))], ['Remaining', usd(remaining)], ['Progress', `${progress(project)}%`]];

  return (
    <Flex vertical gap={16}>
      <Flex align="center" gap={12}>
        <Button shape="circle" icon={<ArrowLeftOutlined />} onClick={onBack} />
        <Typography.Title level={3} style={{ margin: 0 }}>{project.name}</Typography.Title>
        <Typography.Text type="secondary">for {project.customer}</Typography.Text>
      </Flex>
      {remaining < 0 && <Alert type="error" showIcon message={`This project is ${usd(-remaining)} over budget.`} />}
      <Row gutter={[16, 16]}>
        {figures.map(([title, value]) => (
          <Col span={6} key={title}><Card><Statistic title={title} value={value} /></Card></Col>
        ))}
      </Row>
      <Tabs
        items={[
          { key: 'tasks', label: 'Tasks', children: <Tasks tasks={project.tasks} onChange={(tasks) => onChange({ tasks })} /> },
          { key: 'expenses', label: 'Expenses', children: <Expenses expenses={project.expenses} onChange={(expenses) => onChange({ expenses })} /> },
        ]}
      />
    </Flex>
  );
}
