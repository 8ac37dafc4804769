import { HashRouter, NavLink, Navigate, Route, Routes } from 'react-router-dom';
import { Apply, MyApplications, Vacancies, Vacancy } from './Applicant.jsx';
import { Advertise, Candidates } from './Office.jsx';
import { BoardProvider, useBoard } from './shared.jsx';

function Shell() {
  const { role, dispatch } = useBoard();
  const office = role === 'Recruiter';

  return (
    <>
      <header>
        <strong>Teach in Wendale</strong>
        <nav>
          <NavLink to="/" end>Vacancies</NavLink>
          {!office && <NavLink to="/applications">My applications</NavLink>}
          {office && <NavLink to="/candidates">Candidates</NavLink>}
          {office && <NavLink to="/advertise">Post a vacancy</NavLink>}
        </nav>
        <label>
          Viewing as{' '}
          <select value={role} onChange={(e) => dispatch({ type: 'role', role: e.target.value })}>
            <option>Applicant</option>
            <option>Recruiter</option>
          </select>
        </label>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Vacancies />} />
          <Route path="/vacancy/:id" element={<Vacancy />} />
          {!office && <Route path="/vacancy/:id/apply" element={<Apply />} />}
          {!office && <Route path="/applications" element={<MyApplications />} />}
          {office && <Route path="/candidates" element={<Candidates />} />}
          {office && <Route path="/advertise" element={<Advertise />} />}
          <Route path="*" element={<Navigate to="/" replace />} />
        </Routes>
      </main>
    </>
  );
}

export default function App() {
  return (
    <BoardProvider>
      <HashRouter><Shell /></HashRouter>
    </BoardProvider>
  );
}
