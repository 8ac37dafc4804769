import { Form, Input, InputNumber, Modal, Select } from 'antd'
import { SOURCES, options } from './data'

export default function LeadForm({ lead, onSave, onClose }) {
  const [form] = Form.useForm()
  return (
    <Modal open title={lead.id ? 'Edit lead' : 'New lead'} okText="Save" onOk={form.submit} onCancel={onClose}>
      <Form form={form} layout="vertical" initialValues={{ source: SOURCES[0], town: '', ...lead }} onFinish={onSave}>
        <Form.Item name="name" label="Name" rules={[{ required: true, whitespace: true, message: 'Please enter a name' }]}>
          <Input />
        </Form.Item>
        <Form.Item name="email" label="Email" rules={[{ required: true, type: 'email', message: 'Please enter a valid email' }]}>
          <Input />
        </Form.Item>
        <Form.Item name="town" label="Town">
          <Input />
        </Form.Item>
        <Form.Item name="source" label="Source">
          <Select options={options(SOURCES)} />
        </Form.Item>
        <Form.Item name="value" label="Estimated value" rules={[{ required: true, type: 'number', min: 1, message: 'Please enter a value above zero' }]}>
          <InputNumber prefix="$" style={{ width: '100%' }} />
        </Form.Item>
      </Form>
    </Modal>
  )
}
