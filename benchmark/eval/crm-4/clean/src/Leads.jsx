import { useState } from 'react'
import { App, Button, Card, Flex, Input, Popconfirm, Select, Table, Tag } from 'antd'
import { DeleteOutlined, EditOutlined, PlusOutlined, SearchOutlined } from '@ant-design/icons'
import LeadDrawer from './LeadDrawer'
import LeadForm from './LeadForm'
import { STATUS, money, options } from './data'

export default function Leads({ crm }) {
  const { message } = App.useApp()
  const [query, setQuery] = useState('')
  const [status, setStatus] = useState()
  const [editing, setEditing] = useState(null)
  const [openId, setOpenId] = useState(null)
  const opened = crm.leads.find((l) => l.id === openId)
  const word = query.trim().toLowerCase()
  const rows = crm.leads.filter((l) => `${l.name} ${l.town}`.toLowerCase().includes(word) && (!status || l.status === status))

  function save(values) {
    if (editing.id) crm.update(editing.id, values)
    else crm.add(values)
    message.success('Lead saved')
    setEditing(null)
  }

  const columns = [
    { title: 'Name', dataIndex: 'name', render: (name, lead) => <a onClick={() => setOpenId(lead.id)}>{name}</a> },
    { title: 'Email', dataIndex: 'email' },
    { title: 'Town', dataIndex: 'town' },
    { title: 'Value', dataIndex: 'value', render: money, sorter: (a, b) => a.value - b.value },
    { title: 'Status', dataIndex: 'status', render: (s) => <Tag color={STATUS[s]}>{s}</Tag> },
    {
      key: 'actions',
      render: (_, lead) => (
        <>
          <Button type="text" icon={<EditOutlined />} onClick={() => setEditing(lead)} />
          <Popconfirm title={`Delete ${lead.name}?`} okText="Delete" onConfirm={() => crm.remove(lead.id)}>
            <Button type="text" danger icon={<DeleteOutlined />} />
          </Popconfirm>
        </>
      ),
    },
  ]

  return (
    <Card title="Leads" extra={<Button type="primary" icon={<PlusOutlined />} onClick={() => setEditing({})}>New lead</Button>}>
      <Flex gap={12} style={{ marginBottom: 16 }}>
        <Input allowClear prefix={<SearchOutlined />} placeholder="Name or town" value={query} onChange={(e) => setQuery(e.target.value)} style={{ width: 280 }} />
        <Select allowClear placeholder="Any status" options={options(Object.keys(STATUS))} value={status} onChange={setStatus} style={{ width: 160 }} />
      </Flex>
      <Table rowKey="id" size="middle" columns={columns} dataSource={rows} pagination={{ pageSize: 10, showTotal: (n) => `${n} leads` }} />
      {editing && <LeadForm lead={editing} onSave={save} onClose={() => setEditing(null)} />}
      {opened && <LeadDrawer lead={opened} crm={crm} onClose={() => setOpenId(null)} />}
    </Card>
  )
}
