import React, { useState } from "react";
import Modal from "./Modal";

let nextId = 6;

export default function DataPage({ records, setRecords }) {
  const [database, setDatabase] = useState("office_db");
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState(null);
  const rows = records.filter((r) => r.database === database && [r.title, r.category, r.content].join(" ").toLowerCase().includes(search.trim().toLowerCase()));

  function saveRecord(values) {
    if (!values.title || !values.category) return "Title and category are required.";
    if (editing.id) setRecords(records.map((r) => (r.id === editing.id ? { ...r, ...values } : r)));
    else setRecords([...records, { id: nextId++, database, ...values }]);
    setSearch("");
  }

  return (
    <div>
      <h2>Data Storage</h2>
      <label>Database <select value={database} onChange={(e) => setDatabase(e.target.value)}><option>office_db</option><option>sales_db</option><option>archive_db</option></select></label>
      <input type="search" placeholder="Search data" value={search} onChange={(e) => setSearch(e.target.value)} />
      <button onClick={() => setEditing({})}>Add Data</button>
      <table>
        <thead><tr><th>ID</th><th>Title</th><th>Category</th><th>Content</th><th>Database</th><th>Actions</th></tr></thead>
        <tbody>
          {rows.map((r) => (
            <tr key={r.id}>
              <td>{r.id}</td><td>{r.title}</td><td>{r.category}</td><td>{r.content}</td><td>{r.database}</td>
              <td>
                <button onClick={() => setEditing(r)}>Modify</button>
                <button onClick={() => setRecords(records.filter((other) => other.id !== r.id))}>Delete</button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p>No data found.</p>}
      {editing && (
        <Modal title={editing.id ? "Modify Data" : "Add Data to " + database} submitText="Save" onSubmit={saveRecord} onClose={() => setEditing(null)}>
          <label>Title *<input name="title" defaultValue={editing.title} /></label>
          <label>Category *<input name="category" defaultValue={editing.category} /></label>
          <label>Content<input name="content" defaultValue={editing.content} /></label>
        </Modal>
      )}
    </div>
  );
}
