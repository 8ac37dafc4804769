import ReactDOM from "react-dom/client";
import { BrowserRouter, NavLink, Route, Routes } from "react-router-dom";
import Search from "./Search";
import Registration from "./Registration";
import MyDomains from "./MyDomains";
import "./widget.css";

ReactDOM.createRoot(document.getElementById("widget")).render(
  <BrowserRouter>
    <nav>
      <strong>NameHarbor</strong>
      <NavLink to="/" end>Domain search</NavLink>
      <NavLink to="/domains">My domains</NavLink>
    </nav>
    <main>
      <Routes>
        <Route path="/" element={<Search />} />
        <Route path="/register" element={<Registration />} />
        <Route path="/domains" element={<MyDomains />} />
      </Routes>
    </main>
  </BrowserRouter>
);
