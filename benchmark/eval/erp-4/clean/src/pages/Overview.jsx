import { useState } from 'react'
import { EditOutlined } from '@ant-design/icons'
import { App, Button, Card, Col, Form, Input, InputNumber, Row, Statistic, Table } from 'antd'
import FormDialog, { amountRules, textRules, wide } from '../FormDialog'
import { invoiceTotal, money, sum, tank } from '../db'

export default function Overview({ db, update }) {
  const { message } = App.useApp()
  const [editing, setEditing] = useState(null)
  const figures = [
    ['Milk in tank (L)', tank(db)],
    ['Wheels in stock', sum(db.cheeses, (c) => c.stock)],
    ['Owed by customers', money(sum(db.invoices.filter((i) => i.status === 'Unpaid'), invoiceTotal))],
  ]

  function save(values) {
    update({ cheeses: db.cheeses.map((c) => (c.id === editing.id ? { ...c, ...values } : c)) })
    message.success('Cheese updated')
  }

  const columns = [
    { title: 'Cheese', dataIndex: 'name' },
    { title: 'Price per wheel', dataIndex: 'price', render: money },
    { title: 'In stock', dataIndex: 'stock' },
    { title: 'Stock value', render: (_, c) => money(c.stock * c.price) },
    { render: (_, c) => <Button type="text" icon={<EditOutlined />} onClick={() => setEditing(c)} /> },
  ]

  return (
    <>
      <Row gutter={16} style={{ marginBottom: 20 }}>
        {figures.map(([title, value]) => <Col span={8} key={title}><Card><Statistic title={title} value={value} /></Card></Col>)}
      </Row>
      <Card title="Cheese stock">
        <Table rowKey="id" columns={columns} dataSource={db.cheeses} pagination={false} />
      </Card>
      {editing && (
        <FormDialog title="Edit cheese" initialValues={editing} onSave={save} onClose={() => setEditing(null)}>
          <Form.Item name="name" label="Name" rules={textRules}><Input /></Form.Item>
          <Form.Item name="price" label="Price per wheel (£)" rules={amountRules}><InputNumber style={wide} /></Form.Item>
        </FormDialog>
      )}
    </>
  )
}
