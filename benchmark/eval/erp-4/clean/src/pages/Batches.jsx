import { useState } from 'react'
import { App, Button, Card, Form, InputNumber, Popconfirm, Select, Table, Tag } from 'antd'
import FormDialog, { amountRules, countRules, wide } from '../FormDialog'
import { cheeseOf, cheeseOptions, moveStock, stamp, tank } from '../db'

export default function Batches({ db, update }) {
  const { message } = App.useApp()
  const [open, setOpen] = useState(false)
  const enoughMilk = { type: 'number', max: tank(db), message: `Only ${tank(db)} litres are in the tank` }

  function start(values) {
    update({ batches: [{ ...stamp(db.batches), ...values, status: 'Ageing' }, ...db.batches] })
    message.success('Batch started')
  }

  function release(batch) {
    update({
      batches: db.batches.map((b) => (b.id === batch.id ? { ...b, status: 'Released' } : b)),
      cheeses: moveStock(db, batch.cheese, batch.wheels),
    })
    message.success(`${batch.wheels} wheels added to stock`)
  }

  const columns = [
    { title: 'Batch', dataIndex: 'id', render: (id) => `B-${id}` },
    { title: 'Made on', dataIndex: 'date' },
    { title: 'Cheese', render: (_, b) => cheeseOf(db, b.cheese).name },
    { title: 'Milk used (L)', dataIndex: 'litres' },
    { title: 'Wheels', dataIndex: 'wheels' },
    { title: 'Status', dataIndex: 'status', render: (s) => <Tag color={s === 'Ageing' ? 'gold' : 'green'}>{s}</Tag> },
    {
      render: (_, b) => b.status === 'Ageing' && (
        <Popconfirm title="Move these wheels into stock?" okText="Yes" onConfirm={() => release(b)}>
          <Button size="small">Release</Button>
        </Popconfirm>
      ),
    },
  ]

  return (
    <Card title="Batches" extra={<Button type="primary" onClick={() => setOpen(true)}>Start batch</Button>}>
      <Table rowKey="id" columns={columns} dataSource={db.batches} pagination={false} />
      {open && (
        <FormDialog title="New batch" onSave={start} onClose={() => setOpen(false)}>
          <Form.Item name="cheese" label="Cheese" rules={[{ required: true, message: 'Choose a cheese' }]}><Select options={cheeseOptions(db)} /></Form.Item>
          <Form.Item name="litres" label="Milk used (L)" extra={`${tank(db)} L available`} rules={[...amountRules, enoughMilk]} validateFirst><InputNumber style={wide} /></Form.Item>
          <Form.Item name="wheels" label="Wheels made" rules={countRules}><InputNumber style={wide} /></Form.Item>
        </FormDialog>
      )}
    </Card>
  )
}
