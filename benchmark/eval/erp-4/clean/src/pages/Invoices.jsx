import { useState } from 'react'
import { App, Button, Card, Form, Input, InputNumber, Segmented, Select, Table, Tag } from 'antd'
import FormDialog, { countRules, textRules, wide } from '../FormDialog'
import { cheeseOf, cheeseOptions, invoiceTotal, money, moveStock, stamp } from '../db'

export default function Invoices({ db, update }) {
  const { message } = App.useApp()
  const [open, setOpen] = useState(false)
  const [status, setStatus] = useState('All')
  const rows = db.invoices.filter((i) => status === 'All' || i.status === status)

  const inStock = ({ getFieldValue }) => ({
    async validator(_, wheels) {
      const cheese = cheeseOf(db, getFieldValue('cheese'))
      if (cheese && wheels > cheese.stock) throw new Error(`Only ${cheese.stock} wheels are in stock`)
    },
  })

  function raise(values) {
    const invoice = { ...stamp(db.invoices), ...values, price: cheeseOf(db, values.cheese).price, status: 'Unpaid' }
    update({ invoices: [invoice, ...db.invoices], cheeses: moveStock(db, values.cheese, -values.wheels) })
    setStatus('All')
    message.success(`INV-${invoice.id} raised`)
  }

  function markPaid(invoice) {
    update({ invoices: db.invoices.map((i) => (i.id === invoice.id ? { ...i, status: 'Paid' } : i)) })
    message.success('Payment recorded')
  }

  const columns = [
    { title: 'No.', dataIndex: 'id', render: (id) => `INV-${id}` },
    { title: 'Date', dataIndex: 'date' },
    { title: 'Customer', dataIndex: 'customer' },
    { title: 'Cheese', render: (_, i) => cheeseOf(db, i.cheese).name },
    { title: 'Wheels', dataIndex: 'wheels' },
    { title: 'Unit price', dataIndex: 'price', render: money },
    { title: 'Total', render: (_, i) => money(invoiceTotal(i)) },
    { title: 'Status', dataIndex: 'status', render: (s) => <Tag color={s === 'Paid' ? 'green' : 'volcano'}>{s}</Tag> },
    { render: (_, i) => i.status === 'Unpaid' && <a onClick={() => markPaid(i)}>Mark paid</a> },
  ]

  return (
    <Card title="Sales invoices" extra={<Button type="primary" onClick={() => setOpen(true)}>New invoice</Button>}>
      <Segmented options={['All', 'Unpaid', 'Paid']} value={status} onChange={setStatus} style={{ marginBottom: 16 }} />
      <Table rowKey="id" size="middle" columns={columns} dataSource={rows} pagination={false} />
      {open && (
        <FormDialog title="Raise an invoice" onSave={raise} onClose={() => setOpen(false)}>
          <Form.Item name="customer" label="Customer" rules={textRules}><Input /></Form.Item>
          <Form.Item name="cheese" label="Cheese" rules={[{ required: true, message: 'Choose a cheese' }]}><Select options={cheeseOptions(db)} /></Form.Item>
          <Form.Item name="wheels" label="Wheels" dependencies={['cheese']} rules={[...countRules, inStock]}><InputNumber style={wide} /></Form.Item>
        </FormDialog>
      )}
    </Card>
  )
}
