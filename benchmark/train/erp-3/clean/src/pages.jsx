import { useState } from 'react';
import { Button, DatePicker, Form, Input, InputNumber, Modal, Popconfirm, Segmented, Select, Space, Table, Tag, message } from 'antd';
import { DeleteOutlined, EditOutlined, PlusOutlined } from '@ant-design/icons';
import dayjs from 'dayjs';
import { castings, money, need } from './data';

const text = [{ required: true, whitespace: true }];
const positive = [{ required: true, type: 'integer', min: 1, message: 'Enter a whole number above zero' }];
const colours = { Planned: 'blue', 'In production': 'orange', Completed: 'green' };

function FormModal({ title, initial, onSave, onClose, children }) {
  const [form] = Form.useForm();
  return (
    <Modal open title={title} okText="Save" onOk={form.submit} onCancel={onClose}>
      <Form form={form} layout="vertical" initialValues={initial} onFinish={(values) => { onSave(values); onClose(); }}>{children}</Form>
    </Modal>
  );
}

export function WorkOrders({ orders, setOrders, materials, setMaterials }) {
  const [status, setStatus] = useState('All');
  const [adding, setAdding] = useState(false);
  const move = (order, next) => setOrders(orders.map((o) => (o.no === order.no ? { ...o, status: next } : o)));
  const materialOf = (order) => materials.find((m) => m.code === need(order).code);
  function start(order) {
    const { code, kg } = need(order);
    if (materialOf(order).stock < kg) {
      message.error(`Not enough ${materialOf(order).name}: ${kg} kg needed`, 6);
      return;
    }
    setMaterials(materials.map((m) => (m.code === code ? { ...m, stock: m.stock - kg } : m)));
    move(order, 'In production');
    message.success(`WO-${order.no} started`);
  }
  function create(values) {
    const no = Math.max(...orders.map((o) => o.no)) + 1;
    setOrders([{ ...values, no, due: values.due.format('YYYY-MM-DD'), status: 'Planned' }, ...orders]);
    setStatus('All');
    message.success(`WO-${no} raised`);
  }
  return (
    <>
      <div className="bar">
        <Segmented value={status} onChange={setStatus} options={['All', ...Object.keys(colours)]} />
        <Button className="push" type="primary" icon={<PlusOutlined />} onClick={() => setAdding(true)}>New work order</Button>
      </div>
      <Table rowKey="no" pagination={false} dataSource={orders.filter((o) => status === 'All' || o.status === status)} columns={[
        { title: 'Number', render: (o) => `WO-${o.no}` },
        { title: 'Customer', dataIndex: 'customer' },
        { title: 'Casting', dataIndex: 'casting' },
        { title: 'Quantity', dataIndex: 'qty' },
        { title: 'Metal needed', render: (o) => `${need(o).kg} kg ${materialOf(o).name}` },
        { title: 'Due', dataIndex: 'due' },
        { title: 'Status', render: (o) => <Tag color={colours[o.status]}>{o.status}</Tag> },
        { title: '', render: (o) => (
          <>
            {o.status === 'Planned' && <Button size="small" onClick={() => start(o)}>Start</Button>}
            {o.status === 'In production' && <Button size="small" onClick={() => move(o, 'Completed')}>Finish</Button>}
          </>
        ) },
      ]} />
      {adding && (
        <FormModal title="Raise a work order" initial={{ due: dayjs().add(14, 'day') }} onSave={create} onClose={() => setAdding(false)}>
          <Form.Item name="customer" label="Customer" rules={text}><Input /></Form.Item>
          <Form.Item name="casting" label="Casting" rules={[{ required: true }]}>
            <Select placeholder="Choose a pattern" options={castings.map((c) => ({ value: c.name, label: `${c.name} (${c.kg} kg each)` }))} />
          </Form.Item>
          <Form.Item name="qty" label="Quantity" rules={positive}><InputNumber /></Form.Item>
          <Form.Item name="due" label="Due date" rules={[{ required: true }]}><DatePicker minDate={dayjs().startOf('day')} /></Form.Item>
        </FormModal>
      )}
    </>
  );
}

export function Materials({ materials, setMaterials }) {
  const [receiving, setReceiving] = useState(null);
  function receive({ kg }) {
    setMaterials(materials.map((m) => (m.code === receiving.code ? { ...m, stock: m.stock + kg } : m)));
    message.success('Delivery booked in');
  }
  return (
    <>
      <Table rowKey="code" pagination={false} dataSource={materials} columns={[
        { title: 'Code', dataIndex: 'code' },
        { title: 'Material', render: (m) => <Space>{m.name}{m.stock < m.reorder && <Tag color="red">Low</Tag>}</Space> },
        { title: 'In stock', render: (m) => `${m.stock} kg` },
        { title: 'Reorder level', render: (m) => `${m.reorder} kg` },
        { title: 'Cost per kg', render: (m) => money(m.cost) },
        { title: 'Value', render: (m) => money(m.stock * m.cost) },
        { title: '', render: (m) => <Button size="small" onClick={() => setReceiving(m)}>Receive</Button> },
      ]} />
      {receiving && (
        <FormModal title={`Delivery of ${receiving.name}`} onSave={receive} onClose={() => setReceiving(null)}>
          <Form.Item name="kg" label="Weight delivered (kg)" rules={positive}><InputNumber /></Form.Item>
        </FormModal>
      )}
    </>
  );
}

export function Suppliers({ suppliers, setSuppliers }) {
  const [editing, setEditing] = useState(null);
  function save(values) {
    if (editing.id) setSuppliers(suppliers.map((s) => (s.id === editing.id ? { ...s, ...values } : s)));
    else setSuppliers([...suppliers, { ...values, id: Math.max(0, ...suppliers.map((s) => s.id)) + 1 }]);
    message.success('Supplier saved');
  }
  return (
    <>
      <div className="bar"><Button className="push" type="primary" icon={<PlusOutlined />} onClick={() => setEditing({})}>Add supplier</Button></div>
      <Table rowKey="id" pagination={false} dataSource={suppliers} columns={[
        { title: 'Supplier', dataIndex: 'name' },
        { title: 'Email', dataIndex: 'email' },
        { title: 'Town', dataIndex: 'town' },
        { title: '', render: (s) => (
          <Space>
            <Button icon={<EditOutlined />} onClick={() => setEditing(s)} />
            <Popconfirm title={`Delete ${s.name}?`} onConfirm={() => setSuppliers(suppliers.filter((other) => other.id !== s.id))}>
              <Button danger icon={<DeleteOutlined />} />
            </Popconfirm>
          </Space>
        ) },
      ]} />
      {editing && (
        <FormModal title={editing.id ? 'Edit supplier' : 'New supplier'} initial={editing} onSave={save} onClose={() => setEditing(null)}>
          <Form.Item name="name" label="Company" rules={text}><Input /></Form.Item>
          <Form.Item name="email" label="Email" rules={[{ required: true, type: 'email' }]}><Input /></Form.Item>
          <Form.Item name="town" label="Town" rules={text}><Input /></Form.Item>
        </FormModal>
      )}
    </>
  );
}
