import { Form, Modal } from 'antd'

export const textRules = [{ required: true, whitespace: true, message: 'This field is required' }]
export const amountRules = [{ required: true, type: 'number', min: 0.01, message: 'Enter a number above zero' }]
export const countRules = [{ required: true, type: 'integer', min: 1, message: 'Enter a whole number above zero' }]
export const wide = { width: '100%' }

export default function FormDialog({ title, initialValues, onSave, onClose, children }) {
  const [form] = Form.useForm()

  function finish(values) {
    onSave(values)
    onClose()
  }

  return (
    <Modal open title={title} okText="Save" onOk={form.submit} onCancel={onClose}>
      <Form form={form} layout="vertical" initialValues={initialValues} onFinish={finish}>{children}</Form>
    </Modal>
  )
}
