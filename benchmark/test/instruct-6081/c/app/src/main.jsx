import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router-dom';
import Studio from './Studio';
import './index.css';

createRoot(document.getElementById('root')).render(
  <HashRouter>
    <Studio />
  </HashRouter>,
);
