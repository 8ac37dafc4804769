import { Card, Col, List, Row, Tag } from 'antd';
import { CREW } from './data';

export default function Crew({ projects }) {
  const tasks = projects.flatMap((p) => p.tasks.map((t) => ({ ...t, project: p.name })));

  return (
    <Row gutter={[16, 16]}>
      {CREW.map((person) => {
        const open = tasks.filter((t) => t.owner === person && !t.done);
        return (
          <Col span={6} key={person}>
            <Card title={person} extra={<Tag color="orange">{open.length} open</Tag>}>
              <List
                rowKey="id"
                dataSource={open}
                locale={{ emptyText: 'Free for new work' }}
                renderItem={(t) => <List.Item><List.Item.Meta title={t.title} description={t.project} /></List.Item>}
              />
            </Card>
          </Col>
        );
      })}
    </Row>
  );
}
