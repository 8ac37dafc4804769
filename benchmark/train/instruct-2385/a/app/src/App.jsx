import React, { useState } from "react";
import DataPage from "./DataPage";
import Modal from "./Modal";

export default function App() {
  const [users, setUsers] = useState([
    { username: "admin", password: "admin123", fullName: "Dana Whitlock", email: "dana@mintbase.example" },
    { username: "felix", password: "felix456", fullName: "Felix Amadi", email: "felix@mintbase.example" }
  ]);
  const [records, setRecords] = useState([
    { id: 1, database: "office_db", title: "Printer lease", category: "Contract", content: "Renews in June" },
    { id: 2, database: "office_db", title: "Fire drill", category: "Safety", content: "Every second Friday" },
    { id: 3, database: "office_db", title: "Cleaning service", category: "Contract", content: "Weekday evenings" },
    { id: 4, database: "sales_db", title: "Spring price list", category: "Pricing", content: "Valid until May" },
    { id: 5, database: "archive_db", title: "Annual report 2024", category: "Report", content: "Approved by the board" }
  ]);
  const [username, setUsername] = useState(null);
  const [page, setPage] = useState("data");
  const [dialog, setDialog] = useState(null);
  const [notice, setNotice] = useState("");
  const me = users.find((u) => u.username === username);
  const close = () => setDialog(null);

  function logIn(values) {
    if (!users.some((u) => u.username === values.username && u.password === values.password)) return "Invalid username or password.";
    setUsername(values.username);
    setNotice("");
  }

  function register(values) {
    if (!values.username || !values.email || !values.password) return "All fields are required.";
    if (users.some((u) => u.username === values.username)) return "That username is taken.";
    setUsers([...users, { username: values.username, fullName: values.username, email: values.email }]);
    setNotice("Registration successful. Please log in.");
  }

  function saveProfile(values) {
    if (!values.fullName || !values.email) return "Full name and email are required.";
    setUsers(users.map((u) => (u === me ? { ...u, ...values } : u)));
  }

  return (
    <div>
      <nav className="topbar">
        <b>MintBase</b>
        {me ? (
          <>
            <button onClick={() => setPage("data")}>Data Storage</button>
            <button onClick={() => setPage("profile")}>Personal Information</button>
            <button onClick={() => setPage("users")}>User Management</button>
            <span className="right">Logged in as {me.fullName}</span>
            <button onClick={() => setUsername(null)}>Log Out</button>
          </>
        ) : (
          <>
            <button className="right" onClick={() => setDialog("login")}>Log In</button>
            <button onClick={() => setDialog("register")}>Register</button>
          </>
        )}
      </nav>
      <div className="content">
        {!me && <><h2>User management, data storage and retrieval</h2><p>Log in or register to work with your databases. Demo account: admin / admin123</p><p><b>{notice}</b></p></>}
        {me && page === "data" && <DataPage records={records} setRecords={setRecords} />}
        {me && page === "profile" && (
          <>
            <h2>Personal Information</h2>
            <table><tbody>
              <tr><th>Username</th><td>{me.username}</td></tr>
              <tr><th>Full name</th><td>{me.fullName}</td></tr>
              <tr><th>Email</th><td>{me.email}</td></tr>
            </tbody></table>
            <button onClick={() => setDialog("profile")}>Modify Information</button>
          </>
        )}
        {me && page === "users" && (
          <>
            <h2>User Management</h2>
            <table>
              <thead><tr><th>Username</th><th>Full name</th><th>Email</th><th>Actions</th></tr></thead>
              <tbody>{users.map((u) => (
                <tr key={u.username}><td>{u.username}</td><td>{u.fullName}</td><td>{u.email}</td>
                  <td>{u !== me && username === "admin" && <button onClick={() => setUsers(users.filter((x) => x !== u))}>Delete User</button>}</td></tr>
              ))}</tbody>
            </table>
          </>
        )}
      </div>
      {dialog === "login" && (
        <Modal title="Log In" submitText="Log In" onSubmit={logIn} onClose={close}>
          <label>Username<input name="username" /></label>
          <label>Password<input name="password" type="password" /></label>
          <p>Demo account: admin / admin123</p>
        </Modal>
      )}
      {dialog === "register" && (
        <Modal title="Register" submitText="Register" onSubmit={register} onClose={close}>
          <label>Username<input name="username" /></label>
          <label>Email<input name="email" type="email" /></label>
          <label>Password<input name="password" type="password" /></label>
        </Modal>
      )}
      {dialog === "profile" && (
        <Modal title="Modify Personal Information" submitText="Save" onSubmit={saveProfile} onClose={close}>
          <label>Full name<input name="fullName" defaultValue={me.fullName} /></label>
          <label>Email<input name="email" type="email" defaultValue={me.email} /></label>
        </Modal>
      )}
    </div>
  );
}
