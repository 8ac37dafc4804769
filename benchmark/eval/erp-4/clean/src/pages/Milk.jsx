import { useState } from 'react'
import { App, Button, Card, Form, Input, InputNumber, Table } from 'antd'
import FormDialog, { amountRules, textRules, wide } from '../FormDialog'
import { money, stamp } from '../db'

const columns = [
  { title: 'Date', dataIndex: 'date' },
  { title: 'Farm', dataIndex: 'farm' },
  { title: 'Litres', dataIndex: 'litres' },
  { title: 'Price per litre', dataIndex: 'rate', render: money },
  { title: 'Cost', render: (_, d) => money(d.litres * d.rate) },
]

export default function Milk({ db, update }) {
  const { message } = App.useApp()
  const [open, setOpen] = useState(false)

  function save(values) {
    update({ deliveries: [{ ...stamp(db.deliveries), ...values }, ...db.deliveries] })
    message.success('Delivery recorded')
  }

  return (
    <Card title="Milk deliveries" extra={<Button type="primary" onClick={() => setOpen(true)}>Record delivery</Button>}>
      <Table rowKey="id" columns={columns} dataSource={db.deliveries} pagination={false} />
      {open && (
        <FormDialog title="New delivery" onSave={save} onClose={() => setOpen(false)}>
          <Form.Item name="farm" label="Farm" rules={textRules}><Input /></Form.Item>
          <Form.Item name="litres" label="Litres" rules={amountRules}><InputNumber style={wide} /></Form.Item>
          <Form.Item name="rate" label="Price per litre (£)" rules={amountRules}><InputNumber step={0.01} precision={2} style={wide} /></Form.Item>
        </FormDialog>
      )}
    </Card>
  )
}
