import { createRoot } from "react-dom/client";
import { HashRouter, NavLink, Route, Routes } from "react-router-dom";
import { ConfigProvider } from "antd";
import { Basemap, Thematic } from "./views/Geo";
import { ServiceDesk, ServiceForm } from "./views/Services";
import { Casework, Consultations, Lodge } from "./views/Citizens";
import "./site.css";

createRoot(document.getElementById("root")).render(
  <ConfigProvider theme={{ token: { colorPrimary: "#daa520", colorTextLightSolid: "#2b2000", colorBorderSecondary: "#daa520", borderRadius: 2 } }}>
    <HashRouter>
      <header>
        <h1>Alderwick Convenience Life Map</h1>
        <NavLink to="/" end>GIS basemap</NavLink>
        <NavLink to="/thematic">Thematic data</NavLink>
        <NavLink to="/services">Service counter</NavLink>
        <NavLink to="/consultations">Public consultation</NavLink>
        <NavLink to="/casework">Grievance redress</NavLink>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Basemap />} />
          <Route path="/thematic" element={<Thematic />} />
          <Route path="/services" element={<ServiceDesk />} />
          <Route path="/services/:code" element={<ServiceForm />} />
          <Route path="/consultations" element={<Consultations />} />
          <Route path="/casework" element={<Casework />} />
          <Route path="/casework/new" element={<Lodge />} />
        </Routes>
      </main>
    </HashRouter>
  </ConfigProvider>
);
