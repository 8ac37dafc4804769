import { createRoot } from 'react-dom/client';
import { BrowserRouter, NavLink, Route, Routes } from 'react-router-dom';
import { ClientForm } from './ClientForm';
import { ClientPage } from './ClientPage';
import { ClientList, Reminders } from './Lists';
import './styles.css';

createRoot(document.getElementById('root')!).render(
  <BrowserRouter>
    <aside>
      <h2>♪ Middle C</h2>
      <NavLink to="/" end>Clients</NavLink>
      <NavLink to="/reminders">Due for tuning</NavLink>
    </aside>
    <main>
      <Routes>
        <Route path="/" element={<ClientList />} />
        <Route path="/reminders" element={<Reminders />} />
        <Route path="/clients/new" element={<ClientForm />} />
        <Route path="/clients/:id" element={<ClientPage />} />
        <Route path="/clients/:id/edit" element={<ClientForm />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
