import { Link, Navigate, useNavigate, useParams } from "react-router-dom";
import { Button, Card, Form, Input, Space } from "antd";
import { enter, mandatory, readRegister } from "../registry";

const SERVICES = {
  uplift: { title: "Bulky waste uplift", field: "Items for uplift", outcome: "A crew will call within 3 working days." },
  permit: { title: "Resident parking permit", field: "Vehicle registration", outcome: "The permit will be posted within 5 working days." },
  meter: { title: "Water meter inspection", field: "Meter number", outcome: "An inspector will attend within 7 working days." },
};

export function ServiceDesk() {
  const navigate = useNavigate();
  return (
    <>
      <h2>One-stop convenience services</h2>
      <div className="deck">
        {Object.entries(SERVICES).map(([code, s]) => (
          <Card key={code} title={s.title}><Button type="primary" onClick={() => navigate("/services/" + code)}>Apply</Button></Card>
        ))}
      </div>
      <h3>Service requests on file</h3>
      <div className="deck receipts">
        {readRegister("requests").map((r) => (
          <Card key={r.ref} title={`${r.ref} ${SERVICES[r.code].title}`}>
            <p>Accepted for {r.applicant}, {r.premises}</p>
            <p>{SERVICES[r.code].field}: {r.detail}</p>
            <p>{SERVICES[r.code].outcome}</p>
          </Card>
        ))}
      </div>
    </>
  );
}

export function ServiceForm() {
  const { code } = useParams();
  const navigate = useNavigate();
  const service = SERVICES[code];
  if (!service) return <Navigate to="/services" />;
  const apply = (values) => {
    enter("requests", { ...values, code, ref: "SR-" + (501 + readRegister("requests").length) });
    navigate("/services");
  };
  return (
    <Form className="sheet" layout="vertical" onFinish={apply}>
      <h2>{service.title}</h2>
      <Form.Item name="applicant" label="Applicant" rules={mandatory("Applicant")}><Input /></Form.Item>
      <Form.Item name="premises" label="Premises address" rules={mandatory("Address")}><Input /></Form.Item>
      <Form.Item name="detail" label={service.field} rules={mandatory(service.field)}><Input /></Form.Item>
      <Space><Button type="primary" htmlType="submit">File request</Button><Link to="/services">Back</Link></Space>
    </Form>
  );
}
