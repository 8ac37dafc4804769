import { useEffect, useState } from 'react';
import { Layout, Menu } from 'antd';
import { ToolOutlined } from '@ant-design/icons';
import Crew from './Crew';
import Project from './Project';
import Projects from './Projects';
import { loadProjects, saveProjects } from './data';

const PAGES = [{ key: 'projects', label: 'Projects' }, { key: 'crew', label: 'Crew' }];

export default function App() {
  const [projects, setProjects] = useState(loadProjects);
  const [page, setPage] = useState('projects');
  const [openId, setOpenId] = useState(null);
  const project = projects.find((p) => p.id === openId);

  useEffect(() => {
    saveProjects(projects);
  }, [projects]);

  const change = (patch) => setProjects(projects.map((p) => (p.id === openId ? { ...p, ...patch } : p)));
  const navigate = ({ key }) => {
    setPage(key);
    setOpenId(null);
  };

  return (
    <Layout style={{ minHeight: '100vh' }}>
      <Layout.Header style={{ display: 'flex', gap: 40 }}>
        <span style={{ color: '#fff', fontSize: 18, fontWeight: 600 }}><ToolOutlined /> Plumbline Renovations</span>
        <Menu theme="dark" mode="horizontal" items={PAGES} selectedKeys={[page]} onClick={navigate} style={{ flex: 1, minWidth: 0 }} />
      </Layout.Header>
      <Layout.Content style={{ padding: '24px 50px' }}>
        {page === 'crew' && <Crew projects={projects} />}
        {page === 'projects' && !project && <Projects projects={projects} setProjects={setProjects} onOpen={setOpenId} />}
        {project && <Project project={project} onChange={change} onBack={() => setOpenId(null)} />}
      </Layout.Content>
    </Layout>
  );
}
