import { useState } from 'react';
import { App, Button, Form, InputNumber, Modal, Select, Space, Table, Tag } from 'antd';
import { SUPPLIERS, atLeast, orderTotal, pounds } from './data';

const COLOURS = { Pending: 'gold', Approved: 'blue', Received: 'green', Rejected: 'red' };

export default function Orders({ role, items, setItems, orders, setOrders }) {
  const { message } = App.useApp();
  const [form] = Form.useForm();
  const [open, setOpen] = useState(false);
  const itemOf = (id) => items.find((item) => item.id === id);

  function raise(values) {
    const order = { ...values, no: `PO-${1001 + orders.length}`, cost: itemOf(values.itemId).cost, status: 'Pending' };
    setOrders([order, ...orders]);
    message.success(`${order.no} sent for approval`);
    form.resetFields();
    setOpen(false);
  }

  function setStatus(order, status) {
    setOrders(orders.map((other) => (other.no === order.no ? { ...other, status } : other)));
  }

  function receive(order) {
    setStatus(order, 'Received');
    setItems(items.map((item) => (item.id === order.itemId ? { ...item, stock: item.stock + order.quantity } : item)));
  }

  function actions(order) {
    if (order.status === 'Approved') return <Button size="small" onClick={() => receive(order)}>Receive goods</Button>;
    if (order.status !== 'Pending') return null;
    if (role !== 'Manager') return 'Waiting for a manager';
    return (
      <Space>
        <Button size="small" type="primary" onClick={() => setStatus(order, 'Approved')}>Approve</Button>
        <Button size="small" danger onClick={() => setStatus(order, 'Rejected')}>Reject</Button>
      </Space>
    );
  }

  const columns = [
    { title: 'Order', dataIndex: 'no' },
    { title: 'Item', dataIndex: 'itemId', render: (id) => itemOf(id).name },
    { title: 'Supplier', dataIndex: 'supplier' },
    { title: 'Quantity', dataIndex: 'quantity' },
    { title: 'Unit cost', dataIndex: 'cost', render: pounds },
    { title: 'Total', render: (_, order) => pounds(orderTotal(order)) },
    { title: 'Status', dataIndex: 'status', render: (status) => <Tag color={COLOURS[status]}>{status}</Tag> },
    { key: 'actions', render: (_, order) => actions(order) },
  ];

  return (
    <>
      <div className="actions"><Button type="primary" onClick={() => setOpen(true)}>Raise order</Button></div>
      <Table rowKey="no" columns={columns} dataSource={orders} pagination={false} />
      <Modal title="New purchase order" open={open} okText="Submit" onOk={form.submit} onCancel={() => setOpen(false)}>
        <Form form={form} name="po" layout="vertical" initialValues={{ supplier: SUPPLIERS[0] }} onFinish={raise}>
          <Form.Item name="itemId" label="Item" rules={[{ required: true, message: 'Choose an item' }]}>
            <Select options={items.map((item) => ({ value: item.id, label: item.name }))} />
          </Form.Item>
          <Form.Item name="supplier" label="Supplier"><Select options={SUPPLIERS.map((value) => ({ value }))} /></Form.Item>
          <Form.Item name="quantity" label="Quantity" rules={atLeast(1)}><InputNumber precision={0} /></Form.Item>
        </Form>
      </Modal>
    </>
  );
}
