import { useState } from "react";
import { createRoot } from "react-dom/client";
import { HashRouter, NavLink, Route, Routes } from "react-router-dom";
import Basemap from "./Basemap";
import { useField } from "./store";
import "./style.css";

function SignIn() {
  const signIn = useField((s) => s.signIn);
  const [denied, setDenied] = useState(false);
  function submit(e) {
    e.preventDefault();
    const f = new FormData(e.target);
    if (f.get("operator").trim() === "surveyor" && f.get("password") === "datum84") signIn("surveyor");
    else setDenied(true);
  }
  return (
    <form className="dialog" onSubmit={submit}>
      <h2>Operator login</h2>
      <label>Operator ID<input name="operator" /></label>
      <label>Password<input name="password" type="password" /></label>
      {denied && <p className="error">Operator ID or password is wrong.</p>}
      <button>Log in</button>
      <p>Field account: surveyor / datum84</p>
    </form>
  );
}

function Waypoints() {
  const { waypoints, removeWaypoint } = useField();
  return (
    <>
      <h2>Waypoint log ({waypoints.length})</h2>
      {!waypoints.length && <p>Nothing plotted yet.</p>}
      <ul>
        {waypoints.map((w) => (
          <li key={w.key}>
            <span><b>{w.name}</b> {w.lat}, {w.lon}</span>
            <button className="ghost" onClick={() => removeWaypoint(w.key)}>Remove</button>
          </li>
        ))}
      </ul>
    </>
  );
}

function toDms(value, hemispheres) {
  const abs = Math.abs(value);
  const degrees = Math.floor(abs);
  const minutes = Math.floor((abs - degrees) * 100);
  const seconds = Math.round((abs - degrees) * 10000) % 100;
  return `${degrees}° ${minutes}′ ${seconds}″ ${hemispheres[value < 0 ? 1 : 0]}`;
}

function Transform() {
  const [lat, setLat] = useState("");
  const [lon, setLon] = useState("");
  const [result, setResult] = useState(null);
  return (
    <>
      <h2>DD → DMS conversion</h2>
      <label>Latitude (DD)<input name="lat" value={lat} onChange={(e) => setLat(e.target.value)} /></label>
      <label>Longitude (DD)<input name="lon" value={lon} onChange={(e) => setLon(e.target.value)} /></label>
      <button onClick={() => setResult([toDms(Number(lat), "NS"), toDms(Number(lon), "EW")])}>Convert</button>
      {result && (
        <div className="scrim">
          <div className="dialog">
            <h3>Sexagesimal, WGS 84</h3>
            <p>LAT {result[0]}</p>
            <p>LON {result[1]}</p>
            <button onClick={() => setResult(null)}>Close</button>
          </div>
        </div>
      )}
    </>
  );
}

function Shell() {
  const { operator, signOut } = useField();
  return (
    <div className="phone">
      <header>
        <b>GeoPeg</b>
        {operator && <span>Logged in: {operator} <button className="ghost" onClick={signOut}>Log out</button></span>}
      </header>
      <main>
        {operator ? (
          <Routes>
            <Route path="/" element={<Basemap />} />
            <Route path="/waypoints" element={<Waypoints />} />
            <Route path="/transform" element={<Transform />} />
          </Routes>
        ) : <SignIn />}
      </main>
      {operator && (
        <nav>
          <NavLink to="/" end>Basemap</NavLink>
          <NavLink to="/waypoints">Waypoints</NavLink>
          <NavLink to="/transform">Coord transform</NavLink>
        </nav>
      )}
    </div>
  );
}

createRoot(document.getElementById("root")).render(<HashRouter><Shell /></HashRouter>);
