import { createRoot } from 'react-dom/client';
import { createHashRouter, Link, Outlet, RouterProvider } from 'react-router-dom';
import { Landing } from './views/Landing';
import { Capture } from './views/Capture';
import { Constraints, Payloads } from './views/Tables';
import './theme.css';

const Shell = () => (
  <>
    <header className="masthead"><Link to="/" className="logo">✓ Fieldproof</Link><Link to="/">Overview</Link></header>
    <div className="page"><Outlet /></div>
  </>
);

const router = createHashRouter([{
  element: <Shell />,
  children: [
    { path: '/', element: <Landing /> },
    { path: '/capture', element: <Capture /> },
    { path: '/constraints', element: <Constraints /> },
    { path: '/payloads', element: <Payloads /> },
  ],
}]);

createRoot(document.getElementById('root')).render(<RouterProvider router={router} />);
