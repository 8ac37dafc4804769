import { useEffect, useState } from "react";
import { Alert, Button, Card, Col, Flex, Form, Input, Modal, Row, Space, Table, Tag } from "antd";
import { draftChapters, wordCount } from "./assistant";
import { Editor, Findings, FullText, Review } from "./Dialogs";

const DESKS = [
  ["My books", "Note down a concept and your ideas."],
  ["Write", "Get a first draft, then revise it."],
  ["Look things up", "Gather findings and sources."],
  ["Quality review", "Check originality and accuracy."],
  ["Finish and release", "Export the full text and go public."],
];
const START = {
  writer: "",
  books: [
    { id: 1, title: "The Patient Shop", author: "Imani Ross", concept: "Slow growth builds lasting firms", ideas: "Cash first", released: false, notes: [],
      chapters: [{ heading: "Opening day", text: "I opened with one oven and a borrowed table." }, { heading: "Cash first", text: "We counted the till each night before we dreamed." }] },
    { id: 2, title: "Home by Six", author: "Imani Ross", concept: "A founder can keep a family life", ideas: "Saying no\nDelegation", released: false, notes: [], chapters: [] },
  ],
};

export default function Studio() {
  const [data, setData] = useState(() => JSON.parse(localStorage.getItem("quill")) || START);
  const [desk, setDesk] = useState(null);
  const [dialog, setDialog] = useState({});
  const [denied, setDenied] = useState(false);
  useEffect(() => localStorage.setItem("quill", JSON.stringify(data)), [data]);

  const book = data.books.find((b) => b.id === dialog.id);
  const close = () => setDialog({});
  const patch = (id, change) => setData((d) => ({ ...d, books: d.books.map((b) => (b.id === id ? { ...b, ...change } : b)) }));
  const signIn = ({ email, password }) => {
    const ok = email === "imani@quill.example" && password === "chapter1";
    setDenied(!ok);
    if (ok) setData({ ...data, writer: "Imani Ross" });
  };
  const create = (values) => {
    setData({ ...data, books: [...data.books, { ...values, id: data.books.length + 1, author: data.writer, released: false, notes: [], chapters: [] }] });
    close();
  };
  const autoDraft = (b) => {
    const fresh = draftChapters(b).filter((c) => !b.chapters.some((old) => old.heading === c.heading));
    patch(b.id, { chapters: [...b.chapters, ...fresh] });
    setDialog({ kind: "edit", id: b.id });
  };
  const actions = (b) => {
    const blank = !b.chapters.some((c) => c.text.trim());
    const opener = (kind, label, off) => <Button disabled={off} onClick={() => setDialog({ kind, id: b.id })}>{label}</Button>;
    return (
      <Space wrap>
        {desk <= 1 && <><Button type="primary" onClick={() => autoDraft(b)}>Draft for me</Button>{opener("edit", "Revise")}</>}
        {desk === 2 && opener("find", "Find sources")}
        {desk === 3 && opener("review", "Run review", blank)}
        {desk === 4 && <>{opener("full", "Full text", blank)}<Button type="primary" disabled={blank || b.released} onClick={() => patch(b.id, { released: true })}>Release</Button></>}
        {desk > 2 && blank && "Write a draft first"}
      </Space>
    );
  };

  if (!data.writer) {
    return (
      <Card title="Founder's Quill" style={{ width: 380, margin: "120px auto" }}>
        <Form layout="vertical" onFinish={signIn} initialValues={{ email: "imani@quill.example", password: "chapter1" }}>
          <Form.Item name="email" label="Email"><Input /></Form.Item>
          <Form.Item name="password" label="Password" extra="Demo: imani@quill.example / chapter1"><Input.Password /></Form.Item>
          {denied && <Alert type="error" message="Those details are not right." style={{ marginBottom: 12 }} />}
          <Button type="primary" htmlType="submit" block>Sign in</Button>
        </Form>
      </Card>
    );
  }

  return (
    <div style={{ fontFamily: "sans-serif" }}>
      <Flex component="header" align="center" gap={16} style={{ background: "darkslategray", color: "#fff", padding: "0 32px" }}>
        <h2 style={{ flex: 1 }}>Founder's Quill</h2>
        {desk !== null && <Button onClick={() => setDesk(null)}>Home</Button>}
        Signed in as {data.writer}
        <Button onClick={() => { setDesk(null); setData({ ...data, writer: "" }); }}>Sign out</Button>
      </Flex>
      <main style={{ maxWidth: 1140, margin: "32px auto" }}>
        {desk === null ? (
          <>
            <h1 style={{ color: "#102a2a" }}>From a founder's idea to a finished book</h1>
            <Row gutter={[20, 20]}>
              {DESKS.map(([name, blurb], i) => <Col span={8} key={name}><Card hoverable title={name} onClick={() => setDesk(i)}>{blurb}</Card></Col>)}
            </Row>
          </>
        ) : (
          <Card title={DESKS[desk][0]} extra={<Button type="primary" onClick={() => setDialog({ kind: "new" })}>Start a book</Button>}>
            <Table rowKey="id" pagination={false} dataSource={data.books} columns={[
              { title: "Title", dataIndex: "title" },
              { title: "Concept", dataIndex: "concept" },
              { title: "Ideas", dataIndex: "ideas", render: (t) => <span style={{ whiteSpace: "pre-line" }}>{t}</span> },
              { title: "Words", render: (b) => wordCount(b.chapters.map((c) => c.text).join(" ")) },
              { title: "State", render: (b) => <Tag color={b.released ? "green" : undefined}>{b.released ? "Published" : "In progress"}</Tag> },
              { title: "", render: actions },
            ]} />
          </Card>
        )}
      </main>
      {dialog.kind === "new" && (
        <Modal open title="A new book" footer={null} onCancel={close}>
          <Form layout="vertical" onFinish={create}>
            <Form.Item name="title" label="Title" rules={[{ required: true, whitespace: true, message: "Give the book a title." }]}><Input /></Form.Item>
            <Form.Item name="concept" label="What is it about?" rules={[{ required: true, whitespace: true, message: "Describe the concept." }]}><Input.TextArea /></Form.Item>
            <Form.Item name="ideas" label="Key ideas, one per line"><Input.TextArea rows={3} /></Form.Item>
            <Button type="primary" htmlType="submit">Create</Button>
          </Form>
        </Modal>
      )}
      {dialog.kind === "edit" && <Editor book={book} onClose={close} onSave={(chapters) => { patch(book.id, { chapters }); close(); }} />}
      {dialog.kind === "find" && <Findings book={book} onClose={close} onFound={(notes) => patch(book.id, { notes })} />}
      {dialog.kind === "review" && <Review book={book} onClose={close} />}
      {dialog.kind === "full" && <FullText book={book} onClose={close} />}
    </div>
  );
}
