import { App, Button, Checkbox, Descriptions, Divider, Drawer, Form, Input, List, Segmented, Typography } from 'antd'
import { STATUS, money } from './data'

export default function LeadDrawer({ lead, crm, onClose }) {
  const { message } = App.useApp()
  const [form] = Form.useForm()

  function changeStatus(status) {
    crm.update(lead.id, { status })
    message.success(`Moved to ${status}`)
  }

  function addTask(task) {
    crm.addTask(lead, task)
    form.resetFields()
  }

  return (
    <Drawer open width={520} title={lead.name} onClose={onClose}>
      <Descriptions
        column={1} bordered size="small"
        items={[
          { label: 'Email', children: lead.email },
          { label: 'Town', children: lead.town },
          { label: 'Source', children: lead.source },
          { label: 'Estimated value', children: money(lead.value) },
        ]}
      />
      <Divider orientation="left">Status</Divider>
      <Segmented block options={Object.keys(STATUS)} value={lead.status} onChange={changeStatus} />
      <Divider orientation="left">Follow-ups</Divider>
      <List
        dataSource={lead.tasks}
        locale={{ emptyText: 'Nothing planned' }}
        renderItem={(task) => (
          <List.Item extra={task.due}>
            <Checkbox checked={task.done} onChange={() => crm.toggleTask(lead, task.id)}>
              <Typography.Text delete={task.done}>{task.text}</Typography.Text>
            </Checkbox>
          </List.Item>
        )}
      />
      <Form form={form} layout="vertical" onFinish={addTask} style={{ marginTop: 16 }}>
        <Form.Item name="text" label="Next step" rules={[{ required: true, whitespace: true, message: 'Describe the follow-up' }]}>
          <Input placeholder="e.g. Call about financing" />
        </Form.Item>
        <Form.Item name="due" label="Due" rules={[{ required: true, message: 'Pick a date' }]}>
          <Input type="date" min={new Date().toISOString().slice(0, 10)} />
        </Form.Item>
        <Button htmlType="submit">Add follow-up</Button>
      </Form>
    </Drawer>
  )
}
