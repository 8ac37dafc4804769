import { useState } from 'react';
import { App, Button, Card, Form, Input, InputNumber, Modal, Popconfirm, Select, Table, Tag } from 'antd';
import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { STATIONS, stationName } from './data';

const options = STATIONS.map(({ id, name }) => ({ value: id, label: name }));

export default function Samples({ samples, limit, onChange }) {
  const { message } = App.useApp();
  const [form] = Form.useForm();
  const [open, setOpen] = useState(false);
  const [station, setStation] = useState();
  const rows = samples.filter((sample) => !station || sample.station === station);

  function add(values) {
    onChange([{ ...values, id: Date.now() }, ...samples]);
    message.success('Sample recorded');
    form.resetFields();
    setStation(undefined);
    setOpen(false);
  }

  const columns = [
    { title: 'Date', dataIndex: 'date' },
    { title: 'Station', dataIndex: 'station', render: stationName },
    { title: 'Nitrate (mg/L)', dataIndex: 'nitrate', sorter: (a, b) => a.nitrate - b.nitrate },
    { title: 'Collected by', dataIndex: 'by' },
    { title: 'Status', render: (_, row) => (row.nitrate > limit ? <Tag color="red">Over limit</Tag> : <Tag color="green">Normal</Tag>) },
    {
      key: 'remove',
      render: (_, row) => (
        <Popconfirm title="Delete this sample?" onConfirm={() => onChange(samples.filter((sample) => sample.id !== row.id))}>
          <Button type="text" danger icon={<DeleteOutlined />} />
        </Popconfirm>
      ),
    },
  ];

  return (
    <Card>
      <div className="toolbar">
        <Select allowClear placeholder="All stations" style={{ width: 200 }} options={options} value={station} onChange={setStation} />
        <Button type="primary" icon={<PlusOutlined />} onClick={() => setOpen(true)}>Record sample</Button>
      </div>
      <Table rowKey="id" size="middle" columns={columns} dataSource={rows} pagination={false} />
      <Modal title="New water sample" open={open} okText="Save" onOk={form.submit} onCancel={() => setOpen(false)}>
        <Form form={form} layout="vertical" onFinish={add} initialValues={{ station: 'mill', date: new Date().toISOString().slice(0, 10) }}>
          <Form.Item name="station" label="Station" rules={[{ required: true }]}><Select options={options} /></Form.Item>
          <Form.Item name="date" label="Date" rules={[{ required: true, message: 'Choose a date' }]}><Input type="date" /></Form.Item>
          <Form.Item name="nitrate" label="Nitrate (mg/L)" rules={[{ required: true, type: 'number', min: 0, message: 'Enter a reading of zero or more' }]}>
            <InputNumber style={{ width: '100%' }} />
          </Form.Item>
          <Form.Item name="by" label="Collected by" rules={[{ required: true, whitespace: true, message: 'Say who took the sample' }]}><Input /></Form.Item>
        </Form>
      </Modal>
    </Card>
  );
}
