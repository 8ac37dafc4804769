import { useState } from "react";
import { Alert, Button, Input, Modal, Table } from "antd";
import { inspect, lookUp, manuscript } from "./assistant";

const keyed = (rows) => rows.map((row, key) => ({ ...row, key }));

export function Editor({ book, onSave, onClose }) {
  const [chapters, setChapters] = useState(book.chapters);
  const set = (i, field) => (e) => setChapters(chapters.map((c, n) => (n === i ? { ...c, [field]: e.target.value } : c)));
  return (
    <Modal open width={760} title={`Revising ${book.title}`} okText="Save text" onOk={() => onSave(chapters)} onCancel={onClose}>
      {chapters.map((c, i) => (
        <div key={i} style={{ marginBottom: 14 }}>
          <Input addonBefore={`Chapter ${i + 1}`} value={c.heading} onChange={set(i, "heading")} />
          <Input.TextArea rows={3} placeholder="Chapter text" value={c.text} onChange={set(i, "text")} />
        </div>
      ))}
      <Button onClick={() => setChapters([...chapters, { heading: "Untitled", text: "" }])}>Add a chapter</Button>
    </Modal>
  );
}

export function Findings({ book, onFound, onClose }) {
  const [empty, setEmpty] = useState(false);
  const search = (value) => {
    setEmpty(!value.trim());
    if (value.trim()) onFound(lookUp(value.trim()));
  };
  return (
    <Modal open width={760} title={`Sources for ${book.title}`} footer="Results come from a fictional demo library." onCancel={onClose}>
      <Input.Search placeholder="Topic, such as pricing" enterButton="Look up" onSearch={search} />
      {empty && <Alert type="warning" message="Type a topic first." />}
      <Table style={{ marginTop: 12 }} pagination={false} dataSource={keyed(book.notes)}
        columns={[{ title: "Topic", dataIndex: "topic" }, { title: "Source", dataIndex: "source" }, { title: "Finding", dataIndex: "finding" }]} />
    </Modal>
  );
}

export function Review({ book, onClose }) {
  const r = inspect(book);
  return (
    <Modal open width={680} title={`Review of ${book.title}`} footer={null} onCancel={onClose}>
      <h3>Originality {r.originality}% · Accuracy {r.accuracy}%</h3>
      <p>Sentences checked: {r.checked}</p>
      <Table pagination={false} dataSource={keyed(r.flags)} locale={{ emptyText: "No borrowed phrases or unsupported claims found." }}
        columns={[{ title: "Sentence", dataIndex: "s" }, { title: "Concern", dataIndex: "why" }]} />
    </Modal>
  );
}

export function FullText({ book, onClose }) {
  const text = manuscript(book);
  const save = <Button type="primary" download={`${book.title}.txt`} href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}>Download</Button>;
  return (
    <Modal open width={720} title="Complete manuscript" footer={save} onCancel={onClose}>
      <article style={{ whiteSpace: "pre-wrap", font: "16px/1.6 Georgia, serif" }}>{text}</article>
    </Modal>
  );
}
