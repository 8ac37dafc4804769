import { useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { Button, Card, Form, Input, Radio, Space, Tag } from "antd";
import { enter, mandatory, readRegister } from "../registry";

const MOTIONS = [["Pedestrianise Guildhall Square", 128], ["Cycle lane on Wharf Street", 74], ["Night lighting for Elm Row", 51]];

export function Consultations() {
  const [votes, setVotes] = useState(() => readRegister("votes"));
  return (
    <>
      <h2>Public consultation on urban management</h2>
      <div className="deck">
        {MOTIONS.map(([motion, count]) => (
          <Card key={motion} title={motion}>
            <p>{count + (votes.includes(motion) ? 1 : 0)} votes in favour</p>
            {votes.includes(motion) ? <Tag color="gold">Your vote is recorded</Tag> : <Button type="primary" onClick={() => setVotes(enter("votes", motion))}>Vote in favour</Button>}
          </Card>
        ))}
      </div>
    </>
  );
}

const EARLIER = { ref: "GR-100", kind: "Complaint", subject: "Blocked gully", particulars: "Standing water outside 9 Wharf Street.", resident: "H. Marlowe", status: "Dispatched" };

export function Casework() {
  const navigate = useNavigate();
  return (
    <>
      <h2>Complaints and suggestions docket</h2>
      <Button type="primary" onClick={() => navigate("/casework/new")}>Lodge a complaint or suggestion</Button>
      <div className="deck">
        {[...readRegister("cases"), EARLIER].map((c) => (
          <Card key={c.ref} title={c.ref} extra={<Tag color="gold">{c.kind}</Tag>}>
            <b>{c.subject}</b>
            <p>{c.particulars}</p>
            <p>Lodged by {c.resident} · {c.status}</p>
          </Card>
        ))}
      </div>
    </>
  );
}

export function Lodge() {
  const navigate = useNavigate();
  const lodge = (values) => {
    enter("cases", { ...values, ref: "GR-" + (101 + readRegister("cases").length), status: "Awaiting triage" });
    navigate("/casework");
  };
  return (
    <Form className="sheet" layout="vertical" initialValues={{ kind: "Complaint" }} onFinish={lodge}>
      <h2>Case intake</h2>
      <Form.Item name="kind" label="Case type"><Radio.Group options={["Complaint", "Suggestion"]} /></Form.Item>
      <Form.Item name="subject" label="Subject" rules={mandatory("Subject")}><Input /></Form.Item>
      <Form.Item name="particulars" label="Particulars" rules={mandatory("A description")}><Input.TextArea rows={4} /></Form.Item>
      <Form.Item name="resident" label="Constituent name" rules={mandatory("Name")}><Input /></Form.Item>
      <Space><Button type="primary" htmlType="submit">Lodge case</Button><Link to="/casework">Back</Link></Space>
    </Form>
  );
}
