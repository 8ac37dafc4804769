import { useState } from 'react'
import { Button, Card, Col, Flex, Layout, List, Menu, Progress, Row, Statistic, Typography } from 'antd'
import { BarChartOutlined, CalendarOutlined, SunOutlined, TeamOutlined } from '@ant-design/icons'
import Leads from './Leads'
import { STATUS, isOpen, money, sum, useLeads } from './data'

function FollowUps({ crm }) {
  const tasks = crm.leads
    .flatMap((lead) => lead.tasks.map((task) => ({ ...task, lead })))
    .filter((task) => !task.done)
    .sort((a, b) => a.due.localeCompare(b.due))
  return (
    <Card title={`Open follow-ups (${tasks.length})`}>
      <List
        dataSource={tasks}
        locale={{ emptyText: 'All caught up' }}
        renderItem={(task) => (
          <List.Item extra={<Button onClick={() => crm.toggleTask(task.lead, task.id)}>Mark done</Button>}>
            <List.Item.Meta title={task.text} description={`${task.lead.name} · due ${task.due}`} />
          </List.Item>
        )}
      />
    </Card>
  )
}

function Report({ crm: { leads } }) {
  const won = leads.filter((l) => l.status === 'Won')
  const lost = leads.filter((l) => l.status === 'Lost')
  const closed = won.length + lost.length
  const figures = {
    'Total leads': leads.length,
    'Open pipeline': money(sum(leads.filter(isOpen))),
    'Won revenue': money(sum(won)),
    'Win rate (of closed)': `${closed ? Math.round((won.length / closed) * 100) : 0}%`,
  }
  return (
    <Row gutter={[16, 16]}>
      {Object.entries(figures).map(([title, value]) => (
        <Col span={6} key={title}><Card><Statistic title={title} value={value} /></Card></Col>
      ))}
      <Col span={24}>
        <Card title="Value by status">
          {Object.keys(STATUS).map((status) => {
            const group = leads.filter((l) => l.status === status)
            return (
              <Flex key={status} gap={16} style={{ marginBottom: 12 }}>
                <span style={{ width: 130 }}>{status} ({group.length})</span>
                <Progress percent={(sum(group) / (sum(leads) || 1)) * 100} showInfo={false} strokeColor="#fa8c16" />
                <b style={{ width: 90, textAlign: 'right' }}>{money(sum(group))}</b>
              </Flex>
            )
          })}
        </Card>
      </Col>
    </Row>
  )
}

const menu = [
  { key: 'leads', label: 'Leads', icon: <TeamOutlined /> },
  { key: 'tasks', label: 'Follow-ups', icon: <CalendarOutlined /> },
  { key: 'report', label: 'Report', icon: <BarChartOutlined /> },
]

export default function App() {
  const crm = useLeads()
  const [page, setPage] = useState('leads')
  const Page = { leads: Leads, tasks: FollowUps, report: Report }[page]
  return (
    <Layout style={{ minHeight: '100vh' }}>
      <Layout.Sider>
        <Typography.Title level={4} style={{ color: '#ffc069', margin: 20 }}><SunOutlined /> Sunward</Typography.Title>
        <Menu theme="dark" mode="inline" items={menu} selectedKeys={[page]} onClick={(e) => setPage(e.key)} />
      </Layout.Sider>
      <Layout.Content style={{ padding: 24 }}><Page crm={crm} /></Layout.Content>
    </Layout>
  )
}
