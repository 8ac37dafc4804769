import { useState } from 'react';
import { Button, Card, Col, Empty, Form, Input, Modal, Row, Space, message } from 'antd';
import { CopyOutlined, DeleteOutlined, MailOutlined, PhoneOutlined, PlusOutlined } from '@ant-design/icons';
import company from './company';

function Logo() {
  return (
    <svg width="104" height="104" viewBox="0 0 100 100" role="img" aria-label="Logo">
      <circle cx="50" cy="50" r="48" fill="coral" />
      <path d="M38 22h24l-4 14c20 12 16 34 2 43H40c-14-9-18-31 2-43z" fill="#fff" />
      <path d="M31 58q9-8 19 0t19 0" fill="none" stroke="coral" strokeWidth="4" />
    </svg>
  );
}

export default function NameCard() {
  const [notes, setNotes] = useState(JSON.parse(localStorage.getItem('cardNotes') || '[]'));
  const [noteOpen, setNoteOpen] = useState(false);
  const [aboutOpen, setAboutOpen] = useState(false);
  const [form] = Form.useForm();

  const soon = () => message.info('Coming soon');

  const storeNotes = (next) => {
    setNotes(next);
    localStorage.setItem('cardNotes', JSON.stringify(next));
  };

  const addNote = ({ text }) => {
    storeNotes([...notes, text]);
    form.resetFields();
    setNoteOpen(false);
  };

  const actions = (icon, title) => (
    <Space>
      <Button size="small" type="primary" icon={icon} title={title} onClick={soon} />
      <Button size="small" icon={<CopyOutlined />} title="Copy" onClick={soon} />
    </Space>
  );

  return (
    <>
      <main>
        <section>
          <Card className="identity">
            <Logo />
            <h1>{company.name || 'Company Name'}</h1>
            <Button type="primary" onClick={() => setAboutOpen(true)}>More</Button>
          </Card>
        </section>

        <section id="contact">
          <h2>Contact</h2>
          <Row gutter={[12, 12]}>
            <Col xs={24} md={8}>
              <Card size="small" title="Address">
                <p className="detail">{`${company.address}`}</p>
              </Card>
            </Col>
            <Col xs={24} md={8}>
              <Card size="small" title="Tel" extra={actions(<PhoneOutlined />, 'Call')}>
                <p className="detail">{company.phone}</p>
              </Card>
            </Col>
            <Col xs={24} md={8}>
              <Card size="small" title="Email" extra={actions(<MailOutlined />, 'Mail')}>
                <p className="detail">{company.mailbox}@{company.domain}</p>
              </Card>
            </Col>
          </Row>
        </section>

        <section>
          <h2>Notes <Button size="small" icon={<PlusOutlined />} title="Add" onClick={() => setNoteOpen(true)} /></h2>
          {notes.length === 0 && <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="None" />}
          <Space direction="vertical" style={{ width: '100%' }}>
            {notes.map((text, i) => (
              <Card key={i} size="small" title={`#${i + 1}`}
                extra={<Button size="small" icon={<DeleteOutlined />} title="Delete" onClick={() => storeNotes(notes.filter((_, k) => k !== i))} />}>
                <p className="detail">{text}</p>
              </Card>
            ))}
          </Space>
        </section>
      </main>

      <footer>
        <span>© 2026 Your Business</span>
        <span>Tel: +1 (800) XXX-XXXX</span>
        <span>Email: info@yourdomain</span>
      </footer>

      <Modal title="About" open={aboutOpen} footer={null} onCancel={() => setAboutOpen(false)}>
        {company.about || <Empty />}
      </Modal>
      <Modal title="Note" open={noteOpen} okText="Save" onOk={form.submit} onCancel={() => setNoteOpen(false)}>
        <Form form={form} layout="vertical" onFinish={addNote}>
          <Form.Item name="text" label="Text" rules={[{ required: true, whitespace: true, message: 'Required' }]}>
            <Input.TextArea rows={3} />
          </Form.Item>
        </Form>
      </Modal>
    </>
  );
}
