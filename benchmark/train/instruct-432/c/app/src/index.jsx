import { useState } from "react";
import ReactDOM from "react-dom/client";
import { BrowserRouter, NavLink, Route, Routes } from "react-router-dom";
import useErp from "./useErp";
import { Ledger, Procurement, Schedule, Stock } from "./pages/Operations";
import { Analytics, Cockpit } from "./pages/Management";
import "./erp.css";

const Logon = () => {
  const setOperator = useErp((s) => s.setOperator);
  const [id, setId] = useState("");
  const [pass, setPass] = useState("");
  const [denied, setDenied] = useState(false);
  const logon = (e) => {
    e.preventDefault();
    if (id.trim() === "controller" && pass === "keel2026") setOperator("Ines Harrow");
    else setDenied(true);
  };
  return (
    <section className="logon">
      <h2>Keelworks ERP</h2>
      <form onSubmit={logon}>
        <input placeholder="User ID" value={id} onChange={(e) => setId(e.target.value)} />
        <input placeholder="Password" type="password" value={pass} onChange={(e) => setPass(e.target.value)} />
        <button>Log on</button>
      </form>
      {denied && <p className="denied">Logon denied: wrong user ID or password.</p>}
      <p>Sandbox tenant: controller / keel2026</p>
    </section>
  );
};

const Shell = () => {
  const { operator, setOperator } = useErp();
  if (!operator) return <Logon />;
  return (
    <BrowserRouter>
      <div className="masthead"><h1>Keelworks ERP</h1>{operator} <button onClick={() => setOperator("")}>Log off</button></div>
      <Routes>
        <Route index element={<Cockpit />} />
        <Route path="scm" element={<Procurement />} />
        <Route path="mps" element={<Schedule />} />
        <Route path="inventory" element={<Stock />} />
        <Route path="gl" element={<Ledger />} />
        <Route path="bi" element={<Analytics />} />
      </Routes>
      <footer>
        <NavLink to="/" end>Cockpit</NavLink>
        <NavLink to="/scm">SCM</NavLink>
        <NavLink to="/mps">MPS</NavLink>
        <NavLink to="/inventory">SKUs</NavLink>
        <NavLink to="/gl">Ledger</NavLink>
        <NavLink to="/bi">BI</NavLink>
      </footer>
    </BrowserRouter>
  );
};

ReactDOM.createRoot(document.getElementById("erp")).render(<Shell />);
