import { useState } from 'react'
import { ExperimentOutlined, FileTextOutlined, HomeOutlined, TruckOutlined } from '@ant-design/icons'
import { Layout, Menu, Typography } from 'antd'
import { useDb } from './db'
import Batches from './pages/Batches'
import Invoices from './pages/Invoices'
import Milk from './pages/Milk'
import Overview from './pages/Overview'

const pages = [
  { key: 'overview', label: 'Overview', icon: <HomeOutlined /> },
  { key: 'milk', label: 'Milk intake', icon: <TruckOutlined /> },
  { key: 'batches', label: 'Production', icon: <ExperimentOutlined /> },
  { key: 'invoices', label: 'Invoices', icon: <FileTextOutlined /> },
]
const views = { overview: Overview, milk: Milk, batches: Batches, invoices: Invoices }

export default function App() {
  const [db, update] = useDb()
  const [page, setPage] = useState('overview')
  const View = views[page]
  return (
    <Layout style={{ minHeight: '100vh' }}>
      <Layout.Sider theme="light" width={210}>
        <Typography.Title level={4} style={{ margin: 20 }}>🧀 Curd Ledger</Typography.Title>
        <Menu mode="inline" items={pages} selectedKeys={[page]} onClick={(e) => setPage(e.key)} />
      </Layout.Sider>
      <Layout.Content style={{ padding: 28 }}>
        <View db={db} update={update} />
      </Layout.Content>
    </Layout>
  )
}
