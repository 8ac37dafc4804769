import { useState } from 'react';
import { App, Button, Drawer, Dropdown, Form, Input, InputNumber, Table, Tag } from 'antd';
import { MoreOutlined } from '@ant-design/icons';
import { atLeast, pounds } from './data';

const needed = [{ required: true, whitespace: true, message: 'This is required' }];

export default function Inventory({ items, setItems }) {
  const { message } = App.useApp();
  const [query, setQuery] = useState('');
  const [panel, setPanel] = useState(null);
  const word = query.trim().toLowerCase();
  const rows = items.filter((item) => item.name.toLowerCase().includes(word) || item.sku.toLowerCase().includes(word));
  const replace = (id, changes) => setItems(items.map((item) => (item.id === id ? { ...item, ...changes } : item)));

  function save(values) {
    if (items.some((item) => item.sku === values.sku && item.id !== panel.item?.id)) return message.error('That code is already in use');
    if (panel.item) replace(panel.item.id, values);
    else setItems([...items, { ...values, id: Date.now() }]);
    setPanel(null);
  }

  function issue({ quantity }) {
    const { item } = panel;
    if (quantity > item.stock) return message.error(`Only ${item.stock} in stock`);
    replace(item.id, { stock: item.stock - quantity });
    message.success(`Issued ${quantity} × ${item.name}`);
    setPanel(null);
  }

  const menu = (item) => ({
    items: [{ key: 'issue', label: 'Issue to a ward' }, { key: 'edit', label: 'Edit item' }],
    onClick: ({ key }) => setPanel({ mode: key, item }),
  });

  const columns = [
    { title: 'Item', dataIndex: 'name' },
    { title: 'Code', dataIndex: 'sku' },
    { title: 'In stock', dataIndex: 'stock' },
    { title: 'Reorder level', dataIndex: 'reorder' },
    { title: 'Unit cost', dataIndex: 'cost', render: pounds },
    { title: 'Status', render: (_, item) => (item.stock < item.reorder ? <Tag color="orange">Low stock</Tag> : <Tag>Sufficient</Tag>) },
    { key: 'more', render: (_, item) => <Dropdown menu={menu(item)} trigger={['click']}><Button type="text" icon={<MoreOutlined />} /></Dropdown> },
  ];

  return (
    <>
      <div className="actions">
        <Input.Search placeholder="Name or code" style={{ width: 300 }} value={query} onChange={(e) => setQuery(e.target.value)} />
        <Button type="primary" onClick={() => setPanel({ mode: 'edit' })}>Add item</Button>
      </div>
      <Table rowKey="id" columns={columns} dataSource={rows} pagination={false} />
      <Drawer title={panel?.item?.name ?? 'New item'} open={!!panel} onClose={() => setPanel(null)}>
        {panel?.mode === 'edit' && (
          <Form layout="vertical" initialValues={panel.item} onFinish={save}>
            <Form.Item name="name" label="Name" rules={needed}><Input /></Form.Item>
            <Form.Item name="sku" label="Code" rules={needed}><Input /></Form.Item>
            <Form.Item name="stock" label="In stock" rules={atLeast(0)}><InputNumber precision={0} /></Form.Item>
            <Form.Item name="reorder" label="Reorder level" rules={atLeast(0)}><InputNumber precision={0} /></Form.Item>
            <Form.Item name="cost" label="Unit cost (£)" rules={atLeast(0.01)}><InputNumber /></Form.Item>
            <Button type="primary" htmlType="submit">Save item</Button>
          </Form>
        )}
        {panel?.mode === 'issue' && (
          <Form layout="vertical" onFinish={issue}>
            <Form.Item name="quantity" label="Quantity to issue" extra={`${panel.item.stock} available`} rules={atLeast(1)}><InputNumber precision={0} /></Form.Item>
            <Button type="primary" htmlType="submit">Issue</Button>
          </Form>
        )}
      </Drawer>
    </>
  );
}
